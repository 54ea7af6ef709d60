const dice = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

const END = 32;
// [점수, 빨간 화살표, 파란 화살표]
const board = Array.from({ length: 20 }, (_, i) => [i * 2, i + 1]);
board.push(
  [40, END], // 20
  [13, 22], [16, 23], [19, 29], // 21 ~ 23
  [22, 25], [24, 29], // 24 ~ 25
  [28, 27], [27, 28], [26, 29], // 26 ~ 28
  [25, 30], [30, 31], [35, 20], // 29 ~ 31
  [0, END],
);
board[5].push(21);
board[10].push(24);
board[15].push(26);

const move = (from, count) => {
  let cur = board[from][2] ?? board[from][1];
  while (--count > 0) cur = board[cur][1];
  return cur;
};

const solution = () => {
  const scores = new Set();
  const stack = [{ turn: 0, sum: 0, horses: [0, 0, 0, 0] }];

  while (stack.length) {
    const { turn, sum, horses } = stack.pop();
    if (turn === dice.length) {
      scores.add(sum);
      continue;
    }
    horses.forEach((from, i) => {
      if (from === END) return;
      const to = move(from, dice[turn]);
      if (to !== END && horses.includes(to)) return;
      const next = [...horses];
      next[i] = to;
      stack.push({ turn: turn + 1, sum: sum + board[to][0], horses: next });
    });
  }

  return [...scores].sort((a, b) => b - a)[0];
};

console.log(solution());
