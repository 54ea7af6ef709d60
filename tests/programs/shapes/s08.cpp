#include<iostream>
#include<queue>
using namespace std;

// num: 칸에 적힌 수(도착하면 -1), in: 안쪽 길이면 1
struct mal { int num, in; };
struct info { mal m[4]; int turn, total; };
int jusawi[10];

mal idong(mal c, int n){
	for(int s=0;s<n;s++){
		if(c.num==40){
			c.num=-1;
			break;
		}
		if(c.in==0){
			if(s==0 && c.num==10) c={13,1};
			else if(s==0 && c.num==20) c={22,1};
			else if(s==0 && c.num==30) c={28,1};
			else c.num+=2;
		}
		else{
			if(c.num==13 || c.num==16) c.num+=3;
			else if(c.num==22) c.num=24;
			else if(c.num==19 || c.num==24) c.num=25;
			else if(c.num>=26 && c.num<=28) c.num--;
			else if(c.num==35) c={40,0};
			else c.num+=5;
		}
	}
	return c;
}

int main(){
	for(int i=0;i<10;i++) cin>>jusawi[i];
	int dap=0;
	queue<info> q;
	q.push(info{});
	while(!q.empty()){
		info cur=q.front(); q.pop();
		if(cur.turn==10){
			if(dap<cur.total) dap=cur.total;
			continue;
		}
		for(int i=0;i<4;i++){
			if(cur.m[i].num==-1) continue;
			mal d=idong(cur.m[i],jusawi[cur.turn]);
			bool flag=false;
			for(int j=0;j<4;j++){
				if(d.num==-1) break;
				if(cur.m[j].num==d.num && cur.m[j].in==d.in) flag=true;
			}
			if(flag) continue;
			info nx=cur;
			nx.m[i]=d;
			nx.turn++;
			if(d.num!=-1) nx.total+=d.num;
			q.push(nx);
			if(cur.m[i].num==0) break; // 시작 칸의 말은 하나만 보면 됨
		}
	}
	cout<<dap;
}
