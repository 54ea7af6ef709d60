#include <iostream>
#include <queue>
using namespace std;

struct INFO {
	int pos[4];
	int turn;
	int point;
};

int board[33] = {
	0, 2, 4, 6, 8, 10, 12, 14, 16, 18,
	20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
	13, 16, 19, 28, 27, 26, 22, 24, 25, 30,
	35, 40, 0
};
int dice_num[10];

int go(int p, int len) {
	switch (p) {
	case 5:
		p = 20; len--;
		break;
	case 10:
		p = 26; len--;
		break;
	case 15:
		p = 23; len--;
		break;
	}
	while (len--) {
		if (p == 19) p = 31;
		else if (p == 22 || p == 25) p = 28;
		else if (p < 32) p++;
	}
	return p;
}

bool can_put(const INFO& s, int p) {
	if (p == 32) return true;
	for (int i = 0; i < 4; i++) {
		if (s.pos[i] == p) return false;
	}
	return true;
}

int bfs() {
	int ret = 0;
	queue<INFO> q;
	q.push({ { 0, 0, 0, 0 }, 0, 0 });
	while (!q.empty()) {
		INFO cur = q.front(); q.pop();
		if (cur.turn == 10) {
			if (ret < cur.point) ret = cur.point;
			continue;
		}
		for (int i = 0; i < 4; i++) {
			if (cur.pos[i] == 32) continue;
			if (i > 0 && cur.pos[i - 1] == 0) break; // 말은 번호 순서대로 출발
			int np = go(cur.pos[i], dice_num[cur.turn]);
			if (!can_put(cur, np)) continue;
			INFO nxt = cur;
			nxt.pos[i] = np;
			nxt.turn++;
			nxt.point += board[np];
			q.push(nxt);
		}
	}
	return ret;
}

int main() {
	for (int i = 0; i < 10; i++) cin >> dice_num[i];
	cout << bfs() << "\n";
	return 0;
}
