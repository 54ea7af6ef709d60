import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
	static class Node {
		int val;
		Node next, fast;

		Node(int val) {
			this.val = val;
		}

		Node add(int v) {
			next = new Node(v);
			return next;
		}
	}

	static int[] dice = new int[10];
	static int[] order = new int[10];
	static Node[] markers = new Node[4];
	static Node start, end;
	static int max;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		for (int i = 0; i < 10; i++) {
			dice[i] = Integer.parseInt(st.nextToken());
		}
		makeBoard();
		perm(0);
		System.out.println(max);
	}

	static void makeBoard() {
		Node[] ring = new Node[21];
		start = ring[0] = new Node(0);
		for (int i = 1; i <= 20; i++) {
			ring[i] = ring[i - 1].add(i * 2);
		}
		end = ring[20].add(0);

		Node cross = new Node(25);
		cross.add(30).add(35).next = ring[20];

		ring[5].fast = new Node(13);
		ring[5].fast.add(16).add(19).next = cross;
		ring[10].fast = new Node(22);
		ring[10].fast.add(24).next = cross;
		ring[15].fast = new Node(28);
		ring[15].fast.add(27).add(26).next = cross;
	}

	// 중복 순열
	static void perm(int cnt) {
		if (cnt == 10) {
			max = Math.max(max, game());
			return;
		}
		for (int i = 0; i < 4; i++) {
			order[cnt] = i;
			perm(cnt + 1);
		}
	}

	static int game() {
		Arrays.fill(markers, start);
		int score = 0;
		for (int t = 0; t < 10; t++) {
			Node cur = markers[order[t]];
			if (cur == end) return 0;

			for (int d = 0; d < dice[t] && cur != end; d++) {
				if (d == 0 && cur.fast != null) cur = cur.fast;
				else cur = cur.next;
			}
			if (cur != end) {
				for (Node other : markers) {
					if (other == cur) return 0;
				}
			}
			markers[order[t]] = cur;
			score += cur.val;
		}
		return score;
	}
}
