#include <iostream>
#include <algorithm>
using namespace std;

struct Horse
{
    int route, idx;
    bool done;
};

int MAP[4][21] = {
    { 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40 },
    { 10, 13, 16, 19, 25, 30, 35, 40 },
    { 20, 22, 24, 25, 30, 35, 40 },
    { 30, 28, 27, 26, 25, 30, 35, 40 }
};
int LEN[4] = { 21, 8, 7, 8 };
int Dice[10], Answer;
Horse H[4];

bool Same(Horse A, Horse B)
{
    if (A.route == B.route) return A.idx == B.idx;

    int Ra = LEN[A.route] - A.idx;
    int Rb = LEN[B.route] - B.idx;
    if (Ra != Rb) return false;
    if (A.route == 0 || B.route == 0) return Ra == 1;
    return Ra <= 4;
}

bool Can_Move(int Num, Horse N)
{
    for (int i = 0; i < 4; i++)
    {
        if (i == Num || H[i].done) continue;
        if (Same(H[i], N)) return false;
    }
    return true;
}

void DFS(int Cnt, int Sum)
{
    if (Cnt == 10)
    {
        Answer = max(Answer, Sum);
        return;
    }

    for (int i = 0; i < 4; i++)
    {
        if (H[i].done) continue;

        Horse Prev = H[i];
        Horse Next = Prev;
        Next.idx += Dice[Cnt];

        int Get = 0;
        if (Next.idx >= LEN[Next.route]) Next.done = true;
        else
        {
            Get = MAP[Next.route][Next.idx];
            if (Next.route == 0 && Get % 10 == 0 && Get != 40)
            {
                Next.route = Get / 10;
                Next.idx = 0;
            }
            if (Can_Move(i, Next) == false) continue;
        }

        H[i] = Next;
        DFS(Cnt + 1, Sum + Get);
        H[i] = Prev;
    }
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    for (int i = 0; i < 10; i++) cin >> Dice[i];
    DFS(0, 0);
    cout << Answer << endl;
    return 0;
}
