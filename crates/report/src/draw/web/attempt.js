// A play as a list of moments. Every move, block and value is looked up in the engine's data.
/* exported data, advance, obstacle, stepOf, isOver, replay */

/**
 * @typedef {{name: string, x: number, y: number, shared: boolean}} Square
 * @typedef {{route: number[], gain: number, shortcut: boolean}} Step
 *
 * @typedef {object} Data What `draw/page.rs` writes, and describes.
 * @property {number[]} dice
 * @property {number[]} opening
 * @property {Square[]} squares
 * @property {Step[][]} steps
 * @property {{piece: number, blocks: [number, number][]}[]} best
 * @property {number} score
 * @property {number[]} attempt
 * @property {number[][][] | null} positions
 * @property {Record<string, string>} phrases
 *
 * @typedef {object} Moment How things stand between two turns.
 * @property {number} turn How many moves have been made.
 * @property {number[]} squares Each piece's square.
 * @property {number} total
 * @property {number} reachable The best total that can still be had.
 * @property {number[]} [position] Its entry in `data.positions`.
 * @property {Move} [move] The move that led here.
 *
 * @typedef {Step & {piece: number, from: number, to: number, loss: number}} Move
 */

/** @type {Data} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

const FINISHED = -1;

/** @type {Moment} */
const opening = {
  turn: 0,
  squares: data.opening,
  total: 0,
  reachable: data.score,
  position: data.positions?.[0][0],
};

/** What the next die would do for a piece. @param {Moment} now @param {number} piece */
function stepOf(now, piece) {
  return data.steps[data.dice[now.turn] - 1][now.squares[piece]];
}

/** A position lists the pieces in the order of their squares. @param {Moment} now @param {number} piece */
function branchOf(now, piece) {
  const rank = now.squares.filter((square) => square < now.squares[piece]).length;
  return now.position?.[1 + rank] ?? FINISHED;
}

/**
 * Why a piece cannot move, if it cannot: it has finished, or another stands on this square.
 * @param {Moment} now @param {number} piece
 * @returns {"finished" | number | undefined}
 */
function obstacle(now, piece) {
  const branch = branchOf(now, piece);
  if (branch === FINISHED) return "finished";
  return branch < 0 ? -2 - branch : undefined;
}

/** @param {Moment} now */
function isOver(now) {
  return now.squares.every((_, piece) => obstacle(now, piece) !== undefined);
}

/** @param {Moment} now @param {number} piece One that can move. @returns {Moment} */
function advance(now, piece) {
  const step = stepOf(now, piece);
  const to = step.route[step.route.length - 1];
  const total = now.total + step.gain;
  const position = data.positions?.[now.turn + 1]?.[branchOf(now, piece)];
  const reachable = data.positions ? total + (position?.[0] ?? 0) : now.reachable;
  return {
    turn: now.turn + 1,
    squares: now.squares.map((square, other) => (other === piece ? to : square)),
    total,
    reachable,
    position,
    move: { ...step, piece, from: now.squares[piece], to, loss: now.reachable - reachable },
  };
}

/** Every moment of a legal play, the opening first. @param {number[]} pieces */
function replay(pieces) {
  const moments = [opening];
  pieces.forEach((piece, turn) => moments.push(advance(moments[turn], piece)));
  return moments;
}
