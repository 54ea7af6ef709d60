#include <iostream>
#include <algorithm>
using namespace std;

int dice[10];
int mal[4];
int arr[34];
int turn[34];
int score[34];
bool check[34];
int ans = 0;

void init() {
	for (int i = 0; i < 21; i++) arr[i] = i + 1;
	arr[21] = 21;
	for (int i = 22; i < 27; i++) arr[i] = i + 1;
	arr[27] = 20;
	arr[28] = 29; arr[29] = 25;
	arr[30] = 31; arr[31] = 32; arr[32] = 25;

	turn[5] = 22;
	turn[10] = 28;
	turn[15] = 30;

	for (int i = 0; i <= 20; i++) score[i] = i * 2;
	score[22] = 13; score[23] = 16; score[24] = 19;
	score[25] = 25; score[26] = 30; score[27] = 35;
	score[28] = 22; score[29] = 24;
	score[30] = 28; score[31] = 27; score[32] = 26;
}

void dfs(int cnt, int sum) {
	if (cnt == 10) {
		ans = max(ans, sum);
		return;
	}
	for (int i = 0; i < 4; i++) {
		int prev = mal[i];
		if (prev == 21) continue;
		int now = prev;
		int mv = dice[cnt];

		if (turn[now] > 0) {
			now = turn[now];
			mv--;
		}
		while (mv--) now = arr[now];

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
	for (int i = 0; i < 10; i++) cin >> dice[i];
	init();
	dfs(0, 0);
	cout << ans << '\n';
	return 0;
}
