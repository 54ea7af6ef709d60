import java.util.Scanner;

public class Main {
	static class Cell {
		int point;
		int red;
		int blue = -1;

		public Cell(int point, int red) {
			this.point = point;
			this.red = red;
		}
	}

	static final int FINISH = 21;
	static Cell[] cells = new Cell[33];
	static int[] nums = new int[10];
	static int[] selected = new int[10];
	static int ans;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for(int i=0; i<10; i++) {
			nums[i] = sc.nextInt();
		}

		for(int i=0; i<=20; i++) {
			cells[i] = new Cell(i*2, i+1);
		}
		cells[FINISH] = new Cell(0, FINISH);
		cells[22] = new Cell(13, 23);
		cells[23] = new Cell(16, 24);
		cells[24] = new Cell(19, 30);
		cells[25] = new Cell(22, 26);
		cells[26] = new Cell(24, 30);
		cells[27] = new Cell(28, 28);
		cells[28] = new Cell(27, 29);
		cells[29] = new Cell(26, 30);
		cells[30] = new Cell(25, 31);
		cells[31] = new Cell(30, 32);
		cells[32] = new Cell(35, 20);
		cells[5].blue = 22;
		cells[10].blue = 25;
		cells[15].blue = 27;

		select(0);
		System.out.println(ans);
		sc.close();
	}

	public static void select(int idx) {
		if(idx == 10) {
			simulation();
			return;
		}
		for(int h=0; h<4; h++) {
			selected[idx] = h;
			select(idx+1);
		}
	}

	public static void simulation() {
		int[] horses = new int[4];
		boolean[] visit = new boolean[33];
		int total = 0;

		for(int t=0; t<10; t++) {
			int h = selected[t];
			int now = horses[h];
			if(now == FINISH) return;
			visit[now] = false;

			int remain = nums[t];
			if(cells[now].blue != -1) {
				now = cells[now].blue;
				remain--;
			}
			for(int k=0; k<remain; k++) {
				now = cells[now].red;
			}

			if(now != FINISH) {
				if(visit[now]) return; // 이미 말이 있음
				visit[now] = true;
			}
			horses[h] = now;
			total += cells[now].point;
		}
		if(total > ans) ans = total;
	}
}
