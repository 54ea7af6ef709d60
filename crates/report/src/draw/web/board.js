// The pieces on the board, and the marks on its squares and arrows.
/* global data */
/* exported tokens, markSquares, showBoard, shake */

const MS_PER_SQUARE = 170;

/** @type {NodeListOf<SVGGElement>} */
const tokens = document.querySelectorAll("[data-piece]");
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A piece stands at its square's shoulder, so that the score shows. Where many may stand, each has
 * a seat of its own.
 * @param {number} piece @param {number} square
 */
function seat(piece, square) {
  const { x, y, shared } = data.squares[square];
  const angle = shared ? (piece - (tokens.length - 1) / 2) * 0.76 : 0.75;
  const reach = shared ? 41 : 29;
  return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
}

/** @param {{x: number, y: number}} point */
function placed({ x, y }) {
  return { transform: `translate(${x}px, ${y}px)` };
}

/** The arrows that a move follows. @param {Move} move */
function arrowsOf({ from, route, shortcut }) {
  return route.flatMap((to, step) => {
    const colour = shortcut && step === 0 ? "blue" : "red";
    return [...document.querySelectorAll(`.${colour}[data-arrow="${route[step - 1] ?? from} ${to}"]`)];
  });
}

/** Points along a move's arrows, from seat to seat. @param {Move} move */
function track(move) {
  const points = arrowsOf(move).flatMap((arrow, step) => {
    const line = /** @type {SVGPathElement} */ (arrow.firstElementChild);
    const along = [0.2, 0.8].map((part) => line.getPointAtLength(part * line.getTotalLength()));
    return [...along, data.squares[move.route[step]]];
  });
  return [seat(move.piece, move.from), ...points, seat(move.piece, move.to)];
}

/**
 * Gives class `name` to these elements, and takes it from all others.
 * @param {string} name @param {Element[]} elements
 */
function mark(name, elements) {
  document.querySelectorAll(`#board .${name}`).forEach((element) => element.classList.remove(name));
  elements.forEach((element) => element.classList.add(name));
}

/** @param {string} name @param {number[]} squares */
function markSquares(name, squares) {
  const all = document.querySelectorAll("[data-square]");
  mark(name, squares.map((square) => all[square]));
}

/** Shows `now`. If `before` is a turn away, the piece travels. @param {Moment} now @param {Moment} before */
function showBoard(now, before) {
  tokens.forEach((token, piece) => {
    token.getAnimations().forEach((animation) => animation.cancel());
    Object.assign(token.style, placed(seat(piece, now.squares[piece])));
  });
  mark("taken", now.move ? arrowsOf(now.move) : []);
  markSquares("passed", now.move ? [now.move.from, ...now.move.route] : []);
  markSquares("landed", now.move ? [now.move.to] : []);
  markSquares("obstacle", []);
  markSquares("aimed", []);

  const isForward = now.turn > before.turn;
  const move = isForward ? now.move : before.move;
  if (move && Math.abs(now.turn - before.turn) === 1 && !wantsStillness.matches) {
    tokens[move.piece].animate(track(move).map(placed), {
      duration: MS_PER_SQUARE * (move.route.length + 1),
      direction: isForward ? "normal" : "reverse",
      easing: "ease-in-out",
    });
  }
}

/** @param {number} piece */
function shake(piece) {
  if (!wantsStillness.matches) tokens[piece].animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 280);
}
