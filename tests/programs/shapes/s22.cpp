#define _CRT_SECURE_NO_WARNINGS
#include<cstdio>
#include<algorithm>
using namespace std;

int num[10], pick[10];
int val[4];     // 말이 있는 칸의 숫자, 도착은 -1
int inside[4];  // 안쪽 길이면 1
int res;

int innerNext(int v){
	int r = -1;
	switch(v){
	case 10: case 13: case 16:
		r = v + 3;
		break;
	case 20: case 22:
		r = v + 2;
		break;
	case 28: case 27:
		r = v - 1;
		break;
	case 19: case 24: case 26:
		r = 25;
		break;
	case 25: case 30: case 35:
		r = v + 5;
		break;
	}
	return r;
}

void game(){
	int sum = 0;
	for(int i=0;i<4;i++){
		val[i] = 0;
		inside[i] = 0;
	}
	for(int i=0;i<10;i++){
		int m = pick[i];
		if(val[m] == -1) return;
		for(int j=0;j<num[i];j++){
			if(val[m] == 40){
				val[m] = -1;
				break;
			}
			if(inside[m]) val[m] = innerNext(val[m]);
			else if(j == 0 && (val[m] == 10 || val[m] == 20)){
				inside[m] = 1;
				val[m] = innerNext(val[m]);
			}
			else if(j == 0 && val[m] == 30){
				inside[m] = 1;
				val[m] = 28;
			}
			else val[m] += 2;
		}
		if(val[m] == -1) continue;
		if(val[m] == 40) inside[m] = 0;
		for(int k=0;k<4;k++){
			if(k != m && val[k] == val[m] && inside[k] == inside[m]) return;
		}
		sum += val[m];
	}
	res = max(res, sum);
}

void choose(int d){
	if(d == 10){
		game();
		return;
	}
	for(int i=0;i<4;i++){
		pick[d] = i;
		choose(d+1);
	}
}

int main(){
	for(int i=0;i<10;i++) scanf("%d", &num[i]);
	pick[0] = 0;
	choose(1);
	printf("%d", res);
	return 0;
}
