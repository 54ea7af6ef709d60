#include <iostream>
#include <utility>

using namespace std;

#define Y first
#define X second

int board[5][30] = {
  {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38},
  {13, 16, 19},
  {22, 24},
  {28, 27, 26},
  {25, 30, 35, 40}
};
int len[5] = {20, 3, 2, 3, 4};
bool visited[5][30];
pair<int, int> piece[4];
int input[10];
int maxScore;

pair<int, int> getNext(pair<int, int> p, int step)
{
  int y = p.Y, x = p.X;
  if (y == 0 && x > 0 && x % 5 == 0)
  {
    y = x / 5;
    x = -1;
  }
  x += step;

  if (y == 0 && x >= len[0])
  {
    // 38 -> 40
    x = x - len[0] + 3;
    y = 4;
  }
  else if (y != 4 && x >= len[y])
  {
    // -> 25
    x -= len[y];
    y = 4;
  }
  return make_pair(y, x);
}

bool arrived(pair<int, int> p)
{
  return p.Y == 4 && p.X >= len[4];
}

void solve(int k, int score)
{
  if (k == 10)
  {
    if (maxScore < score)
      maxScore = score;
    return;
  }

  for (int i = 0; i < 4; i++)
  {
    pair<int, int> cur = piece[i];
    if (arrived(cur))
      continue;

    pair<int, int> nx = getNext(cur, input[k]);
    if (!arrived(nx) && visited[nx.Y][nx.X])
      continue;

    visited[cur.Y][cur.X] = false;
    visited[nx.Y][nx.X] = true;
    piece[i] = nx;
    solve(k + 1, score + board[nx.Y][nx.X]);
    piece[i] = cur;
    visited[nx.Y][nx.X] = false;
    visited[cur.Y][cur.X] = true;
  }
}

int main()
{
  for (int i = 0; i < 10; i++)
    cin >> input[i];

  solve(0, 0);
  cout << maxScore;

  return 0;
}
