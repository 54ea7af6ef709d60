#include <stdio.h>

/* 칸 = (안쪽 여부, 적힌 숫자). 숫자가 40보다 크면 도착 */
int inner_next[41];
int chk[2][60];
int side[4], num[4];
int ju[10];
int max;

void init(void)
{
	inner_next[13] = 16; inner_next[16] = 19; inner_next[19] = 25;
	inner_next[22] = 24; inner_next[24] = 25;
	inner_next[28] = 27; inner_next[27] = 26; inner_next[26] = 25;
	inner_next[25] = 30; inner_next[30] = 35; inner_next[35] = 40;
}

void recur(int lev, int sum)
{
	int i, k, s, n, os, on;

	if (lev == 10) {
		if (sum > max) max = sum;
		return;
	}
	for (i = 0; i < 4; i++) {
		if (num[i] > 40) continue;
		s = os = side[i];
		n = on = num[i];
		k = ju[lev];

		if (s == 0) {
			if (n == 10) { s = 1; n = 13; k--; }
			else if (n == 20) { s = 1; n = 22; k--; }
			else if (n == 30) { s = 1; n = 28; k--; }
		}
		for (; k > 0; k--) {
			if (s) n = inner_next[n];
			else n += 2;
			if (n == 40) s = 0;
		}
		if (n <= 40 && chk[s][n]) continue;

		chk[os][on] = 0;
		chk[s][n] = 1;
		side[i] = s; num[i] = n;
		recur(lev + 1, sum + (n <= 40 ? n : 0));
		side[i] = os; num[i] = on;
		chk[s][n] = 0;
		chk[os][on] = 1;
	}
}

int main(void)
{
	int i;
	for (i = 0; i < 10; i++) scanf("%d", ju + i);
	init();
	recur(0, 0);
	printf("%d", max);
	return 0;
}
