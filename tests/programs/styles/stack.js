const NEXT = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
    22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32];
const SCORE = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0];
const BLUE = { 5: 21, 10: 24, 15: 26 };
const dice = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);

let best = 0;
const stack = [[0, 0, [0, 0, 0, 0]]];
while (stack.length > 0) {
    const [turn, sum, horses] = stack.pop();
    if (turn === 10) {
        best = Math.max(best, sum);
        continue;
    }
    for (let i = 0; i < 4; i++) {
        const at = horses[i];
        if (at === 32) continue;
        let to = BLUE[at] || NEXT[at];
        for (let k = 1; k < dice[turn]; k++) to = NEXT[to];
        if (to !== 32 && horses.includes(to)) continue;
        const moved = horses.slice();
        moved[i] = to;
        stack.push([turn + 1, sum + SCORE[to], moved]);
    }
}
console.log(best);
