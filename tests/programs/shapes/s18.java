import java.io.*;
import java.util.*;

class Piece {
	int r, c;
	boolean done;

	Piece(int r, int c, boolean done) {
		this.r = r;
		this.c = c;
		this.done = done;
	}
}

public class Main {
	static final int[][] LANE = {
			{ 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38 },
			{ 13, 16, 19 },
			{ 22, 24 },
			{ 28, 27, 26 },
			{ 25, 30, 35, 40 } };
	static List<Piece> pieces = new ArrayList<>();
	static int[] nums;
	static int res;

	static Piece moved(Piece p, int k) {
		int r = p.r, c = p.c;
		if (r == 0 && c % 5 == 0) {
			r = c / 5;
			c = -1;
		}
		while (k-- > 0) {
			if (++c < LANE[r].length)
				continue;
			if (r == 4)
				return new Piece(4, 3, true);
			c = (r == 0) ? 3 : 0;
			r = 4;
		}
		return new Piece(r, c, false);
	}

	static boolean exist(Piece t) {
		for (Piece p : pieces) {
			if (p.done)
				continue;
			if (p.r == t.r && p.c == t.c)
				return true;
		}
		return false;
	}

	static void backtracking(int n, int score) {
		if (n == 10) {
			res = Math.max(res, score);
			return;
		}
		// 나가 있는 말 움직이기
		for (int i = 0; i < pieces.size(); i++) {
			Piece origin = pieces.get(i);
			if (origin.done)
				continue;
			Piece np = moved(origin, nums[n]);
			if (!np.done && exist(np))
				continue;
			pieces.set(i, np);
			backtracking(n + 1, np.done ? score : score + LANE[np.r][np.c]);
			pieces.set(i, origin);
		}
		// 새 말 꺼내기
		Piece fresh = new Piece(0, nums[n], false);
		if (pieces.size() < 4 && !exist(fresh)) {
			pieces.add(fresh);
			backtracking(n + 1, score + LANE[0][fresh.c]);
			pieces.remove(pieces.size() - 1);
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		nums = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
		backtracking(0, 0);
		System.out.print(res);
	}
}
