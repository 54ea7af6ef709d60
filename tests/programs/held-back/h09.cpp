#include <iostream>
#include <vector>
using namespace std;

int cube[10];
int maxScore;
vector<int> pick;

// 칸에 적힌 숫자와 안쪽인지 여부로 위치를 표현
void oneStep(int &n, bool &inside) {
  if (!inside) {
    n += 2;
    return;
  }
  switch (n) {
    case 10: case 13: case 16:
      n += 3;
      break;
    case 20: case 22:
      n += 2;
      break;
    case 28: case 27:
      n -= 1;
      break;
    case 19: case 24: case 26:
      n = 25;
      break;
    case 25: case 30:
      n += 5;
      break;
    case 35:
      n = 40;
      inside = false;
      break;
  }
}

int game() {
  int at[4] = {0, 0, 0, 0};
  bool inner[4] = {false, false, false, false};
  int sum = 0;
  for (int t = 0; t < 10; t++) {
    int m = pick[t];
    if (at[m] > 40) return 0;
    int remain = cube[t];
    if (at[m] == 10 || at[m] == 20) {
      inner[m] = true;
    } else if (at[m] == 30 && !inner[m]) {
      inner[m] = true;
      at[m] = 28;
      remain--;
    }
    for (int k = 0; k < remain; k++) oneStep(at[m], inner[m]);
    if (at[m] > 40) continue;
    for (int o = 0; o < 4; o++) {
      if (o == m) continue;
      if (at[o] == at[m] && inner[o] == inner[m]) return 0;
    }
    sum += at[m];
  }
  return sum;
}

void choose(int used) {
  if (pick.size() == 10) {
    int s = game();
    if (s > maxScore) maxScore = s;
    return;
  }
  for (int i = 0; i < 4 && i <= used; i++) {
    pick.push_back(i);
    choose(i == used ? used + 1 : used);
    pick.pop_back();
  }
}

int main() {
  for (int i = 0; i < 10; i++) cin >> cube[i];
  choose(0);
  cout << maxScore << endl;
  return 0;
}
