// The panel beside the board, and the buttons and keys that drive both.
/* global data, advance, obstacle, stepOf, isOver, replay */
/* global tokens, markSquares, showBoard, shake */

/** @typedef {{moments: Moment[], turn: number}} Mode A play, and how much of it is shown. */

/** @type {Mode} */
const watching = { moments: replay(data.best.map((move) => move.piece)), turn: 0 };
/** @type {Mode} */
const playing = { moments: replay(data.attempt), turn: data.attempt.length };
let mode = playing.turn > 0 ? playing : watching;

const current = () => mode.moments[mode.turn];
/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {number} square */
const nameOf = (square) => data.squares[square].name;
const pieceButtons = [...byId("pieces").querySelectorAll("button")];

/** @param {string} id @param {Record<string, string | number>} blanks */
function say(id, blanks = {}) {
  return data.phrases[id].replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}

/**
 * Content goes in as text, never as markup.
 * @param {string} tag @param {string} className @param {(Node | string)[]} content
 */
function element(tag, className, ...content) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

/** @param {Element} target @param {boolean} isCurrent */
function setCurrent(target, isCurrent) {
  target.ariaCurrent = isCurrent ? "step" : null;
}

/** @param {Moment} now @param {number} piece @param {number} by */
function blockedSentence(now, piece, by) {
  return say("explain-blocked", { piece: piece + 1, by: by + 1, square: nameOf(now.squares[by]) });
}

/** What the last move did, and what came of it. */
function sentences() {
  const now = current();
  const { move, turn, total, reachable } = now;
  if (!move) return [element("p", "", say(mode === playing ? "page-play-hint" : "page-watch-hint"))];

  const [from, to] = [move.from, move.to].map(nameOf);
  const blanks = { piece: move.piece + 1, from, to, gain: move.gain, total };
  const lines = [element("p", "", say(move.shortcut ? "explain-shortcut" : "explain-move", blanks))];
  /** @param {string} tone @param {string} text */
  const add = (tone, text) => lines.push(element("p", tone, text));
  const slips = mode.moments.filter((moment) => moment.move?.loss);
  const slip = slips.at(-1);
  if (mode === watching) {
    const before = mode.moments[turn - 1];
    for (const [piece, by] of data.best[turn - 1].blocks) add("", blockedSentence(before, piece, by));
    if (turn === data.best.length) add("good", say("page-end-best", { total }));
  } else if (!slip) {
    add("good", isOver(now) ? say("page-end-best", { total }) : say("page-on-course"));
  } else if (isOver(now)) {
    add("bad", say("page-end-short", { total, best: data.score, turn: slips[0].turn }));
  } else {
    const before = mode.moments[slip.turn - 1].reachable;
    add(slip === now ? "bad" : "", say("page-lost", { turn: slip.turn, before, after: reachable }));
  }
  return lines;
}

/** A row of the table, if a move led to this moment. @param {Moment} moment */
function rows({ move, turn, total }) {
  if (!move) return [];
  /** @param {string | number} value */
  const number = (value, more = "") => element("td", `number ${more}`, String(value));
  /** @param {number} square */
  const name = (square, more = "") =>
    Object.assign(element("td", `name ${more}`, nameOf(square)), { title: nameOf(square) });
  const to = name(move.to, move.shortcut ? "shortcut" : "");
  if (move.shortcut) to.title += ` (${say("play-shortcut")})`;
  const row = element("tr", "");
  row.append(
    number(turn),
    number(data.dice[turn - 1]),
    element("td", "", pieceButtons[move.piece].children[0].cloneNode(true)),
    name(move.from, "from"),
    to,
    number(`+${move.gain}`),
    number(total),
    number(move.loss > 0 ? `−${move.loss}` : "", "bad play-only"),
  );
  setCurrent(row, turn === mode.turn);
  return [row];
}

/** The die to use next when playing, and the one just used when watching, stands out. */
function showDice() {
  const list = byId("dice");
  const index = mode === playing ? mode.turn : mode.turn - 1;
  list.querySelectorAll("li").forEach((die, turn) => {
    const move = turn < mode.turn ? mode.moments[turn + 1].move : undefined;
    die.className = move ? `piece-${move.piece} ${turn < index ? "used" : ""}` : "";
    setCurrent(die, turn === index);
    if (turn === Math.max(index, 0)) list.scrollLeft = die.offsetLeft - list.clientWidth / 2;
  });
}

function showButtons() {
  const now = current();
  // A disabled button would drop the keyboard's focus.
  for (const id of ["first", "back", "undo", "restart"]) byId(id).ariaDisabled = String(mode.turn === 0);
  for (const id of ["forward", "last"]) byId(id).ariaDisabled = String(mode.turn === data.best.length);
  pieceButtons.forEach((button, piece) => {
    const why = obstacle(now, piece);
    button.ariaDisabled = String(why !== undefined);
    let label = say(why === "finished" ? "page-piece-finished" : "page-piece-blocked");
    if (why === undefined) label = `+${stepOf(now, piece).gain}`;
    button.children[1].textContent = isOver(now) ? "–" : label;
  });
}

/** @param {Moment} before What is on show until now. */
function show(before) {
  const now = current();
  document.body.classList.toggle("playing", mode === playing);
  byId("watch").ariaPressed = String(mode === watching);
  byId("play").ariaPressed = String(mode === playing);
  byId("total").textContent = String(now.total);
  byId("reachable").textContent = String(now.reachable);
  byId("reachable").className = now.reachable < data.score ? "bad" : "good";
  byId("status").replaceChildren(...sentences());
  // The later moves of the best play would spoil the reader's own.
  byId("moves").replaceChildren(...mode.moments.slice(0, mode.turn + 1).flatMap(rows));
  byId("record").hidden = mode.turn === 0;
  byId("record").scrollTop = byId("record").scrollHeight;
  const pieces = playing.moments.flatMap(({ move }) => (move ? [move.piece] : []));
  document.body.dataset.progress = JSON.stringify([mode === playing, watching.turn, pieces]);
  showDice();
  showButtons();
  showBoard(now, before);
}

/** Going back in one's own play undoes the later moves. @param {number} turn */
function goTo(turn) {
  const before = current();
  mode.turn = Math.max(0, Math.min(turn, mode.moments.length - 1));
  if (mode === playing) mode.moments.length = mode.turn + 1;
  if (current() !== before) show(before);
}

/** @param {Mode} chosen */
function enter(chosen) {
  mode = chosen;
  show(current());
}

/** Moves a piece, or says why it cannot move. @param {number} piece */
function choose(piece) {
  const now = current();
  if (mode !== playing || isOver(now)) return;
  const why = obstacle(now, piece);
  if (why === undefined) {
    mode.moments.push(advance(now, piece));
    goTo(mode.turn + 1);
    return;
  }
  const isBlocked = why !== "finished";
  const sentence = isBlocked
    ? blockedSentence(now, piece, now.squares.indexOf(why))
    : say("page-finished", { piece: piece + 1 });
  byId("status").replaceChildren(element("p", "bad", sentence));
  markSquares("obstacle", isBlocked ? [why] : []);
  shake(piece);
}

/** Shows where a piece would land. @param {number} piece */
function aim(piece) {
  if (mode === playing && !isOver(current())) markSquares("aimed", stepOf(current(), piece).route.slice(-1));
}

const stopAiming = () => markSquares("aimed", []);
const back = () => goTo(mode.turn - 1);
const forward = () => goTo(mode.turn + 1);
const first = () => goTo(0);
const last = () => goTo(Infinity);
const watch = () => enter(watching);
const play = () => enter(playing);

const clicks = { back, forward, first, last, watch, play, undo: back, restart: first };
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);

/** @type {Record<string, (() => void) | undefined>} */
const keys = { ArrowLeft: back, ArrowRight: forward, Home: first, End: last };
pieceButtons.forEach((button, piece) => {
  keys[piece + 1] = () => choose(piece);
  button.addEventListener("focus", () => aim(piece));
  button.addEventListener("blur", stopAiming);
  for (const target of [button, tokens[piece]]) {
    target.addEventListener("click", () => choose(piece));
    target.addEventListener("pointerenter", () => aim(piece));
    target.addEventListener("pointerleave", stopAiming);
  }
});

document.addEventListener("keydown", (event) => {
  const action = keys[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});

// The site hands a page's progress on to the same page in another language.
const progress = window.frameElement?.getAttribute("data-progress");
if (progress) {
  /** @type {[boolean, number, number[]]} */
  const [isPlaying, watched, pieces] = JSON.parse(progress);
  Object.assign(playing, { moments: replay(pieces), turn: pieces.length });
  watching.turn = watched;
  mode = isPlaying ? playing : watching;
}

show(current());
