import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int score;
        Node red, blue;
        boolean used;

        Node(int score) {
            this.score = score;
        }

        Node add(int... scores) {
            Node last = this;
            for (int s : scores) last = last.red = new Node(s);
            return last;
        }
    }

    static Node start = new Node(0), end = new Node(40);
    static Node[] horse = {start, start, start, start};
    static int[] dice = new int[10];
    static int max;

    static void makeBoard() {
        Node n10 = start.add(2, 4, 6, 8, 10);
        Node n20 = n10.add(12, 14, 16, 18, 20);
        Node n30 = n20.add(22, 24, 26, 28, 30);
        Node n40 = n30.add(32, 34, 36, 38, 40);
        Node n25 = new Node(25);
        n10.blue = new Node(13);
        n10.blue.add(16, 19).red = n25;
        n20.blue = new Node(22);
        n20.blue.add(24).red = n25;
        n30.blue = new Node(28);
        n30.blue.add(27, 26).red = n25;
        n25.add(30, 35).red = n40;
        n40.red = end;
    }

    static void dfs(int turn, int sum) {
        if (turn == 10) {
            max = Math.max(max, sum);
            return;
        }
        for (int h = 0; h < 4; h++) {
            Node cur = horse[h];
            if (cur == end) continue;
            Node next = cur.blue != null ? cur.blue : cur.red;
            for (int k = 1; k < dice[turn] && next != end; k++) next = next.red;
            if (next != end && next.used) continue;
            cur.used = false;
            next.used = true;
            horse[h] = next;
            dfs(turn + 1, sum + next.score);
            horse[h] = cur;
            next.used = false;
            cur.used = true;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        makeBoard();
        dfs(0, 0);
        System.out.println(max);
    }
}
