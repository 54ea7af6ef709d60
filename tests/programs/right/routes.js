const dice = require('fs').readFileSync('/dev/stdin').toString().trim().split(' ').map(Number);
const routes = [
  [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
  [10, 13, 16, 19, 25, 30, 35, 40],
  [20, 22, 24, 25, 30, 35, 40],
  [30, 28, 27, 26, 25, 30, 35, 40],
];
const horses = Array.from({ length: 4 }, () => ({ route: 0, index: 0 }));
let answer = 0;

const left = (horse) => routes[horse.route].length - horse.index;

function same(a, b) {
  if (left(a) !== left(b)) return false;
  return a.route === b.route || left(a) === 1 || (left(a) <= 4 && a.route > 0 && b.route > 0);
}

function dfs(turn, sum) {
  if (turn === 10) {
    answer = Math.max(answer, sum);
    return;
  }
  for (let i = 0; i < 4; i++) {
    const cur = horses[i];
    if (left(cur) <= 0) continue;
    let next = { route: cur.route, index: cur.index + dice[turn] };
    if (next.route === 0 && next.index % 5 === 0 && next.index < 20) {
      next = { route: next.index / 5, index: 0 };
    }
    if (left(next) > 0 && horses.some((horse) => same(horse, next))) continue;
    horses[i] = next;
    dfs(turn + 1, sum + (left(next) > 0 ? routes[next.route][next.index] : 0));
    horses[i] = cur;
  }
}

dfs(0, 0);
console.log(answer);
