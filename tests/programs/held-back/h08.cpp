#include <bits/stdc++.h>
using namespace std;

struct Horse {
    int line, idx;
    bool done;
};

vector<vector<int>> MAP = {
    {0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40},
    {10,13,16,19},
    {20,22,24},
    {30,28,27,26},
    {25,30,35,40}
};
int num[10], Answer;
Horse H[4];

Horse Move(Horse h, int d){
    if(h.line==0 && h.idx>0 && h.idx<20 && h.idx%5==0){
        h.line=h.idx/5;
        h.idx=0;
    }
    h.idx+=d;
    if(h.line>=1 && h.line<=3 && h.idx>=(int)MAP[h.line].size()){
        h.idx-=MAP[h.line].size();
        h.line=4;
    }
    if(h.line==4 && h.idx==3){ // 40은 하나
        h.line=0;
        h.idx=20;
    }
    if(h.idx>=(int)MAP[h.line].size()) h.done=true;
    return h;
}

bool Exist(Horse h){
    for(int i=0;i<4;i++){
        if(H[i].done) continue;
        if(H[i].line==h.line && H[i].idx==h.idx) return true;
    }
    return false;
}

void DFS(int depth, int total){
    if(depth==10){
        Answer=max(Answer,total);
        return;
    }
    for(int i=0;i<4;i++){
        if(H[i].done) continue;
        Horse save=H[i];
        Horse nh=Move(save,num[depth]);
        int add=0;
        if(!nh.done){
            if(Exist(nh)) continue;
            add=MAP[nh.line][nh.idx];
        }
        H[i]=nh;
        DFS(depth+1,total+add);
        H[i]=save;
    }
}

int main(){
    for(int i=0;i<10;i++) cin>>num[i];
    DFS(0,0);
    cout<<Answer;
}
