import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {

	static class Node {
		int score;
		Node next, fast;

		Node(int score) {
			this.score = score;
		}

		Node append(int score) {
			next = new Node(score);
			return next;
		}
	}

	static int[] dice = new int[10], selected = new int[10];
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
		permutation(1); // 첫 번째는 0번 말로 고정
		System.out.println(max);
	}

	private static void makeBoard() {
		Node[] outer = new Node[21];
		start = outer[0] = new Node(0);
		for (int i = 1; i <= 20; i++) {
			outer[i] = outer[i - 1].append(i * 2);
		}
		end = outer[20].append(0);

		Node cross = new Node(25);
		cross.append(30).append(35).next = outer[20];

		outer[5].fast = new Node(13);
		outer[5].fast.append(16).append(19).next = cross;
		outer[10].fast = new Node(22);
		outer[10].fast.append(24).next = cross;
		outer[15].fast = new Node(28);
		outer[15].fast.append(27).append(26).next = cross;
	}

	// 중복 순열
	private static void permutation(int cnt) {
		if (cnt == 10) {
			max = Math.max(max, gameStart());
			return;
		}
		for (int i = 0; i < 4; i++) {
			selected[cnt] = i;
			permutation(cnt + 1);
		}
	}

	private static int gameStart() {
		Arrays.fill(markers, start);
		int total = 0;
		for (int i = 0; i < 10; i++) {
			Node cur = markers[selected[i]];
			if (cur == end) return -1;

			for (int d = 1; d <= dice[i] && cur != end; d++) {
				cur = (d == 1 && cur.fast != null) ? cur.fast : cur.next;
			}
			for (Node other : markers) {
				if (cur != end && other == cur) return -1;
			}
			markers[selected[i]] = cur;
			total += cur.score;
		}
		return total;
	}
}
