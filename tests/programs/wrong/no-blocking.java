import java.io.*;
import java.util.*;

public class Main {
    // score, then where a die of 1 to 5 leads
    static int[][] board = {
        {0, 1, 2, 3, 4, 5}, {2, 2, 3, 4, 5, 6},
        {4, 3, 4, 5, 6, 7}, {6, 4, 5, 6, 7, 8},
        {8, 5, 6, 7, 8, 9}, {10, 21, 22, 23, 29, 30},
        {12, 7, 8, 9, 10, 11}, {14, 8, 9, 10, 11, 12},
        {16, 9, 10, 11, 12, 13}, {18, 10, 11, 12, 13, 14},
        {20, 24, 25, 29, 30, 31}, {22, 12, 13, 14, 15, 16},
        {24, 13, 14, 15, 16, 17}, {26, 14, 15, 16, 17, 18},
        {28, 15, 16, 17, 18, 19}, {30, 26, 27, 28, 29, 30},
        {32, 17, 18, 19, 20, 32}, {34, 18, 19, 20, 32, 32},
        {36, 19, 20, 32, 32, 32}, {38, 20, 32, 32, 32, 32},
        {40, 32, 32, 32, 32, 32}, {13, 22, 23, 29, 30, 31},
        {16, 23, 29, 30, 31, 20}, {19, 29, 30, 31, 20, 32},
        {22, 25, 29, 30, 31, 20}, {24, 29, 30, 31, 20, 32},
        {28, 27, 28, 29, 30, 31}, {27, 28, 29, 30, 31, 20},
        {26, 29, 30, 31, 20, 32}, {25, 30, 31, 20, 32, 32},
        {30, 31, 20, 32, 32, 32}, {35, 20, 32, 32, 32, 32},
        {0, 32, 32, 32, 32, 32},
    };
    static int[] dice = new int[10], horse = new int[4];
    static int max;

    static void dfs(int turn, int sum) {
        if (turn == 10) {
            max = Math.max(max, sum);
            return;
        }
        for (int h = 0; h < 4; h++) {
            int cur = horse[h];
            if (cur == 32) continue;
            horse[h] = board[cur][dice[turn]];
            dfs(turn + 1, sum + board[horse[h]][0]);
            horse[h] = cur;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        dfs(0, 0);
        System.out.println(max);
    }
}
