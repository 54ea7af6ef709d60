import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int score;
        boolean occupied, isEnd;
        Node next, fast;
        Node(int score) { this.score = score; }
        Node add(int s) { next = new Node(s); return next; }
    }
    static int[] dice = new int[10], order = new int[10];
    static Node start, end;
    static int max = 0;

    static Node find(int s) {
        Node n = start;
        while (n.score != s) n = n.next;
        return n;
    }

    static void init() {
        start = new Node(0);
        Node t = start;
        for (int i = 2; i <= 40; i += 2) t = t.add(i);
        end = t.add(0);
        end.isEnd = true;
        end.next = end;

        Node center = new Node(25);
        center.add(30).add(35).next = find(40);

        t = find(10).fast = new Node(13);
        t.add(16).add(19).next = center;
        t = find(20).fast = new Node(22);
        t.add(24).next = center;
        t = find(30).fast = new Node(28);
        t.add(27).add(26).next = center;
    }

    static int game() {
        Node[] horse = new Node[4];
        Arrays.fill(horse, start);
        int sum = 0;
        for (int i = 0; i < 10; i++) {
            Node cur = horse[order[i]];
            if (cur.isEnd) { sum = 0; break; }
            cur.occupied = false;
            for (int d = 0; d < dice[i]; d++) {
                if (d == 0 && cur.fast != null) cur = cur.fast;
                else cur = cur.next;
            }
            if (!cur.isEnd && cur.occupied) { sum = 0; break; }
            horse[order[i]] = cur;
            cur.occupied = true;
            sum += cur.score;
        }
        for (Node h : horse) h.occupied = false;
        return sum;
    }

    static void perm(int depth) {
        if (depth == 10) {
            max = Math.max(max, game());
            return;
        }
        for (int i = 0; i < 4; i++) {
            order[depth] = i;
            perm(depth + 1);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        init();
        perm(0);
        System.out.println(max);
    }
}
