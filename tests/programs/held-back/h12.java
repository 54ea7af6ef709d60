import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
	static int[][] course = {
			{ 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40 },
			{ 0, 2, 4, 6, 8, 10, 13, 16, 19, 25, 30, 35, 40 },
			{ 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 25, 30, 35, 40 },
			{ 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 28, 27, 26, 25, 30, 35, 40 } };
	static int[] nums = new int[10];
	static int ans = Integer.MIN_VALUE;

	static class Piece {
		int type, dist;

		Piece(int type, int dist) {
			this.type = type;
			this.dist = dist;
		}

		int left() { // 도착까지 남은 칸
			return course[type].length - dist;
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		String[] s = br.readLine().trim().split(" ");
		for (int i = 0; i < 10; i++)
			nums[i] = Integer.parseInt(s[i]);
		Piece[] pieces = new Piece[4];
		for (int i = 0; i < 4; i++)
			pieces[i] = new Piece(0, 0);
		go(0, 0, pieces);
		System.out.println(ans);
	}

	static boolean isDup(Piece[] pieces, int me) {
		Piece a = pieces[me];
		for (int i = 0; i < 4; i++) {
			Piece b = pieces[i];
			if (i == me || b.left() <= 0)
				continue;
			if (a.type == b.type && a.dist == b.dist)
				return true;
			// 25, 30, 35, 40
			if (a.type != 0 && b.type != 0 && a.left() <= 4 && a.left() == b.left())
				return true;
			if (a.left() == 1 && b.left() == 1)
				return true;
		}
		return false;
	}

	static void go(int k, int point, Piece[] pieces) {
		if (k == 10) {
			ans = Math.max(ans, point);
			return;
		}
		for (int i = 0; i < 4; i++) {
			Piece p = pieces[i];
			if (p.left() <= 0)
				continue;
			int oldType = p.type;
			p.dist += nums[k];
			if (p.type == 0 && (p.dist == 5 || p.dist == 10 || p.dist == 15))
				p.type = p.dist / 5;

			if (p.left() <= 0)
				go(k + 1, point, pieces);
			else if (!isDup(pieces, i))
				go(k + 1, point + course[p.type][p.dist], pieces);

			p.dist -= nums[k];
			p.type = oldType;
		}
	}
}
