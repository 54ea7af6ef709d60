import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {

	static class Node {
		int score;
		boolean isEnd;
		Node next, fast;

		Node(int score) {
			this.score = score;
		}

		Node addNext(int score) {
			next = new Node(score);
			return next;
		}
	}

	static int[] dice = new int[10];
	static int[] order = new int[10];
	static Node start;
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

	static Node find(int score) {
		Node n = start;
		while (n.score != score) n = n.next;
		return n;
	}

	static void makeBoard() {
		start = new Node(0);
		Node temp = start;
		for (int i = 2; i <= 40; i += 2) {
			temp = temp.addNext(i);
		}
		Node end = temp.addNext(0);
		end.isEnd = true;
		end.next = end;

		// 가운데 25
		Node center = new Node(25);
		center.addNext(30).addNext(35).next = find(40);

		temp = find(10).fast = new Node(13);
		temp.addNext(16).addNext(19).next = center;

		temp = find(20).fast = new Node(22);
		temp.addNext(24).next = center;

		temp = find(30).fast = new Node(28);
		temp.addNext(27).addNext(26).next = center;
	}

	// 중복 순열
	static void perm(int cnt) {
		if (cnt == 10) {
			max = Math.max(max, play());
			return;
		}
		for (int i = 0; i < 4; i++) {
			order[cnt] = i;
			perm(cnt + 1);
		}
	}

	static int play() {
		Node[] horse = { start, start, start, start };
		int sum = 0;
		for (int i = 0; i < 10; i++) {
			Node cur = horse[order[i]];
			if (cur.isEnd) return 0;

			for (int d = 0; d < dice[i]; d++) {
				if (d == 0 && cur.fast != null) {
					cur = cur.fast;
				} else {
					cur = cur.next;
				}
			}

			for (Node other : horse) {
				if (!cur.isEnd && other == cur) return 0;
			}
			horse[order[i]] = cur;
			sum += cur.score;
		}
		return sum;
	}
}
