import java.io.*;
import java.util.*;

public class Main {
	static class Node {
		int score;
		boolean isEnd;
		Node next, fast;

		Node(int score) {
			this.score = score;
		}

		Node add(int score) {
			next = new Node(score);
			return next;
		}
	}

	static int[] dice = new int[10];
	static Node[] horses = new Node[4];
	static Node start;
	static int max;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		for (int i = 0; i < 10; i++) {
			dice[i] = Integer.parseInt(st.nextToken());
		}
		makeBoard();
		Arrays.fill(horses, start);
		dfs(0, 0);
		System.out.println(max);
	}

	static Node find(int score) {
		Node cur = start;
		while (cur.score != score) cur = cur.next;
		return cur;
	}

	static void makeBoard() {
		start = new Node(0);
		Node temp = start;
		for (int i = 2; i <= 40; i += 2) {
			temp = temp.add(i);
		}
		Node end = temp.add(0);
		end.isEnd = true;
		end.next = end;

		Node center = new Node(25);
		center.add(30).add(35).next = find(40);

		temp = find(10).fast = new Node(13);
		temp.add(16).add(19).next = center;

		temp = find(20).fast = new Node(22);
		temp.add(24).next = center;

		temp = find(30).fast = new Node(28);
		temp.add(27).add(26).next = center;
	}

	static boolean occupied(Node target) {
		for (Node h : horses) {
			if (h == target) return true;
		}
		return false;
	}

	static void dfs(int cnt, int sum) {
		if (cnt == 10) {
			max = Math.max(max, sum);
			return;
		}
		for (int i = 0; i < 4; i++) {
			Node origin = horses[i];
			if (origin.isEnd) continue;
			Node cur = origin;
			for (int j = 0; j < dice[cnt]; j++) {
				if (j == 0 && cur.fast != null) {
					cur = cur.fast;
				} else {
					cur = cur.next;
				}
			}
			if (!cur.isEnd && occupied(cur)) continue;
			horses[i] = cur;
			dfs(cnt + 1, sum + cur.score);
			horses[i] = origin;
		}
	}
}
