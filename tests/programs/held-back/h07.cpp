#include <iostream>
using namespace std;

int dice[10];
int mal[4];
int nxt[34];    // 다음 칸
int turn[34];   // 파란 화살표
int score[34];
bool check[34];
int ans;

void init() {
	for (int i = 0; i < 21; i++) nxt[i] = i + 1;
	nxt[21] = 21;
	for (int i = 22; i < 27; i++) nxt[i] = i + 1;
	nxt[27] = 20;
	nxt[28] = 29; nxt[29] = 30; nxt[30] = 25;
	nxt[31] = 32; nxt[32] = 25;

	turn[5] = 22;
	turn[10] = 31;
	turn[15] = 28;

	for (int i = 0; i <= 20; i++) score[i] = i * 2;
	score[22] = 13; score[23] = 16; score[24] = 19;
	score[25] = 25; score[26] = 30; score[27] = 35;
	score[28] = 28; score[29] = 27; score[30] = 26;
	score[31] = 22; score[32] = 24;
}

void dfs(int cnt, int sum) {
	if (cnt == 10) {
		if (sum > ans) ans = sum;
		return;
	}
	for (int i = 0; i < 4; i++) {
		int prev = mal[i];
		if (prev == 21) continue;
		int now = prev;
		int move = dice[cnt];

		if (turn[now] > 0) {
			now = turn[now];
			move--;
		}
		while (move--) now = nxt[now];

		if (now != 21 && check[now]) continue;

		check[prev] = false;
		check[now] = true;
		mal[i] = now;

		dfs(cnt + 1, sum + score[now]);

		mal[i] = prev;
		check[now] = false;
		check[prev] = true;
	}
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	init();
	for (int i = 0; i < 10; i++) cin >> dice[i];
	dfs(0, 0);
	cout << ans << "\n";
	return 0;
}
