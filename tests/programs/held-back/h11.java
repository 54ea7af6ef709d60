import java.util.Scanner;

public class Main {

    static int[] map = {
            0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20,   // 0 ~ 10
            22, 24, 26, 28, 30, 32, 34, 36, 38, 40,  // 11 ~ 20
            0,                                       // 21 도착
            13, 16, 19,                              // 22 ~ 24
            22, 24,                                  // 25 ~ 26
            28, 27, 26,                              // 27 ~ 29
            25, 30, 35                               // 30 ~ 32
    };
    static int[] input = new int[10];
    static int[] order = new int[10];
    static int result = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) {
            input[i] = sc.nextInt();
        }
        perm(1); // 처음은 0번 말
        System.out.println(result);
    }

    private static void perm(int depth) {
        if (depth == 10) {
            result = Math.max(result, gameStart());
            return;
        }
        for (int i = 0; i < 4; i++) {
            order[depth] = i;
            perm(depth + 1);
        }
    }

    private static int getNext(int loc, boolean first) {
        if (first) {
            if (loc == 5) return 22;
            if (loc == 10) return 25;
            if (loc == 15) return 27;
        }
        if (loc == 24 || loc == 26) return 30;
        if (loc == 32) return 20;
        return loc + 1;
    }

    private static int gameStart() {
        int[] marker = new int[4];
        boolean[] visit = new boolean[33];
        int total = 0;
        for (int i = 0; i < 10; i++) {
            int loc = marker[order[i]];
            if (loc == 21) return 0;
            visit[loc] = false;
            for (int d = 0; d < input[i]; d++) {
                loc = getNext(loc, d == 0);
                if (loc == 21) break;
            }
            marker[order[i]] = loc;
            if (loc == 21) continue;
            if (visit[loc]) return 0;
            visit[loc] = true;
            total += map[loc];
        }
        return total;
    }
}
