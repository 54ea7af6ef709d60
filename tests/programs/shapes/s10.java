import java.io.*;
import java.util.*;

class Main {
    static final int FIN = 99;
    static Map<Integer, Integer> link = new HashMap<>();
    static Map<Integer, Integer> blueLink = new HashMap<>();

    static void connect(int... ids) {
        for (int i = 0; i + 1 < ids.length; i++)
            link.put(ids[i], ids[i + 1]);
    }

    // 안쪽 칸은 음수로 구분
    static int[][] prepare() {
        for (int v = 0; v < 40; v += 2)
            connect(v, v + 2);
        connect(-13, -16, -19, -25);
        connect(-22, -24, -25);
        connect(-28, -27, -26, -25);
        connect(-25, -30, -35, 40, FIN, FIN);
        blueLink.put(10, -13);
        blueLink.put(20, -22);
        blueLink.put(30, -28);

        int[][] dest = new int[140][6];
        for (int from : link.keySet()) {
            int p = blueLink.getOrDefault(from, link.get(from));
            for (int eye = 1; eye <= 5; eye++) {
                dest[from + 40][eye] = p;
                p = link.get(p);
            }
        }
        return dest;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[] eyes = Arrays.stream(in.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        int[][] dest = prepare();

        int res = 0;
        int total = (int) Math.pow(4, 10);
        for (int code = 0; code < total; code++) {
            int[] loc = new int[4];
            int rest = code, point = 0, t;
            for (t = 0; t < 10; t++) {
                int me = rest % 4;
                rest /= 4;
                if (loc[me] == FIN) break;

                int np = dest[loc[me] + 40][eyes[t]];
                if (np != FIN) {
                    if (np == loc[0] || np == loc[1] || np == loc[2] || np == loc[3]) break;
                    point += Math.abs(np);
                }
                loc[me] = np;
            }
            if (t == 10) res = Math.max(res, point);
        }

        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write(String.valueOf(res));
        out.flush();
    }
}
