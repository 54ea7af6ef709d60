import java.io.*;
import java.util.*;

public class Main {
    static int[][] map = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
        {10, 13, 16, 19, 25, 30, 35, 40},
        {20, 22, 24, 25, 30, 35, 40},
        {30, 28, 27, 26, 25, 30, 35, 40},
    };
    static int[] dice = new int[10], route = new int[4], index = new int[4];
    static int max;

    static boolean taken(int r, int i) {
        int left = map[r].length - i;
        for (int h = 0; h < 4; h++) {
            if (route[h] == r && index[h] == i) return true;
            if (map[route[h]].length - index[h] != left) continue;
            if (left == 1) return true; // 40
            if (left <= 4 && r != 0 && route[h] != 0) return true; // 25, 30, 35
        }
        return false;
    }

    static void dfs(int turn, int sum) {
        if (turn == 10) {
            max = Math.max(max, sum);
            return;
        }
        for (int h = 0; h < 4; h++) {
            int r = route[h], i = index[h];
            if (i >= map[r].length) continue;
            int nr = r, ni = i + dice[turn], score = 0;
            if (nr == 0 && ni % 5 == 0 && ni < 15) {
                nr = ni / 5;
                ni = 0;
            }
            if (ni < map[nr].length) {
                if (taken(nr, ni)) continue;
                score = map[nr][ni];
            }
            route[h] = nr;
            index[h] = ni;
            dfs(turn + 1, sum + score);
            route[h] = r;
            index[h] = i;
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
