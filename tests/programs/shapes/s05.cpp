#include <cstdio>

int dice[10];
int nx[33], turn[33], sc[33];
int pos[4];

void init() {
	for (int i = 0; i <= 20; i++) {
		nx[i] = i + 1;
		sc[i] = i * 2;
	}
	nx[21] = 21; // 도착
	for (int i = 22; i < 32; i++) nx[i] = i + 1;
	nx[24] = 30; nx[26] = 30;
	nx[32] = 20;

	turn[5] = 22; turn[10] = 25; turn[15] = 27;

	sc[22] = 13; sc[23] = 16; sc[24] = 19;
	sc[25] = 22; sc[26] = 24;
	sc[27] = 28; sc[28] = 27; sc[29] = 26;
	sc[30] = 25; sc[31] = 30; sc[32] = 35;
}

int main() {
	for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
	init();

	int ans = 0;
	for (int bit = 0; bit < (1 << 20); bit++) {
		for (int i = 0; i < 4; i++) pos[i] = 0;
		int sum = 0;
		bool ok = true;
		for (int t = 0; t < 10 && ok; t++) {
			int who = (bit >> (2 * t)) & 3;
			int p = pos[who];
			if (p == 21) {
				ok = false;
				break;
			}
			p = turn[p] ? turn[p] : nx[p];
			for (int k = 1; k < dice[t]; k++) p = nx[p];
			for (int j = 0; j < 4; j++) {
				if (p != 21 && pos[j] == p) ok = false;
			}
			pos[who] = p;
			sum += sc[p];
		}
		if (ok && sum > ans) ans = sum;
	}
	printf("%d\n", ans);
	return 0;
}
