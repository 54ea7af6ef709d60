import java.io.*;
import java.util.*;

class Piece {
    int line, idx;
    boolean goal;

    Piece(int line, int idx, boolean goal) {
        this.line = line;
        this.idx = idx;
        this.goal = goal;
    }
}

public class Main {
    static final String[][] LINES = {
            {"s0", "o2", "o4", "o6", "o8", "o10", "o12", "o14", "o16", "o18", "o20",
                    "o22", "o24", "o26", "o28", "o30", "o32", "o34", "o36", "o38", "o40"},
            {"o10", "i13", "i16", "i19", "i25", "i30", "i35", "o40"},
            {"o20", "i22", "i24", "i25", "i30", "i35", "o40"},
            {"o30", "i28", "i27", "i26", "i25", "i30", "i35", "o40"}
    };
    static int[] dices;
    static Piece[] pieces = new Piece[4];
    static Set<String> occupied = new HashSet<>();
    static int answer = 0;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] tokens = br.readLine().trim().split(" ");
        dices = new int[10];
        for (int i = 0; i < 10; i++) {
            dices[i] = Integer.parseInt(tokens[i]);
        }
        for (int i = 0; i < 4; i++) {
            pieces[i] = new Piece(0, 0, false);
        }
        search(0, 0);
        System.out.println(answer);
    }

    private static void search(int turn, int score) {
        if (turn == 10) {
            answer = Math.max(answer, score);
            return;
        }

        for (int i = 0; i < 4; i++) {
            Piece origin = pieces[i];
            if (origin.goal) {
                continue;
            }
            String from = LINES[origin.line][origin.idx];
            Piece p = new Piece(origin.line, origin.idx, false);
            if (p.line == 0 && (p.idx == 5 || p.idx == 10 || p.idx == 15)) {
                p.line = p.idx / 5;
                p.idx = 0;
            }
            p.idx += dices[turn];

            if (p.idx >= LINES[p.line].length) {
                p.goal = true;
                pieces[i] = p;
                occupied.remove(from);
                search(turn + 1, score);
            } else {
                String to = LINES[p.line][p.idx];
                if (occupied.contains(to)) {
                    continue;
                }
                pieces[i] = p;
                occupied.remove(from);
                occupied.add(to);
                search(turn + 1, score + Integer.parseInt(to.substring(1)));
                occupied.remove(to);
            }
            occupied.add(from);
            pieces[i] = origin;
        }
    }
}
