import java.util.*;

public class Main {
    static int[] map = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, // 0~20
        10, 13, 16, 19, 25, 30, 35, 40, // 21~28
        20, 22, 24, 25, 30, 35, 40, // 29~35
        30, 28, 27, 26, 25, 30, 35, 40 // 36~43
    };
    static int[] arr = new int[10];
    static int result = Integer.MIN_VALUE;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < arr.length; i++) arr[i] = sc.nextInt();
        dfs(0, 0, new int[4]);
        System.out.println(result);
    }

    static int lastOf(int p) {
        if (p <= 20) return 20;
        if (p <= 28) return 28;
        if (p <= 35) return 35;
        return 43;
    }

    static int move(int p, int n) {
        int np = p + n;
        if (np > lastOf(p)) return -1;

        // 파란 칸
        if (np == 5) np = 21;
        else if (np == 10) np = 29;
        else if (np == 15) np = 36;

        // 겹치는 칸은 번호 하나로 통일
        if (np >= 32 && np <= 35) np -= 7;
        if (np >= 40) np -= 15;
        if (np == 28) np = 20;
        return np;
    }

    static void dfs(int depth, int sum, int[] pos) {
        if (depth == 10) {
            result = Math.max(result, sum);
            return;
        }

        for (int i = 0; i < 4; i++) {
            if (pos[i] == -1) continue;
            int np = move(pos[i], arr[depth]);

            boolean flag = true;
            for (int j = 0; j < 4; j++) {
                if (np != -1 && pos[j] == np) {
                    flag = false;
                    break;
                }
            }
            if (!flag) continue;

            int[] copy = pos.clone();
            copy[i] = np;
            dfs(depth + 1, sum + (np == -1 ? 0 : map[np]), copy);
        }
    }
}
