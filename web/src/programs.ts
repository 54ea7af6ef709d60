// Keeps the visitor's programs: this tab's, each other tab's last, and those that were replaced.
import { listIn, own, remember, shared } from "./memory";

const MAX_KEPT = 12;

export interface Program {
  text: string;
  /** A file name's extension, or `other`. */
  language: string;
}

export interface Kept extends Program {
  time: number;
  /** Of a draft, the tab that wrote it. */
  tab?: string;
}

const TAB = `yut ${Math.random()}`;
/** A page without HTTPS has no locks, and takes every other tab for closed. */
const locks = navigator.locks as LockManager | undefined;
// The browser lets go of it however the tab ends.
locks?.request(TAB, () => new Promise(() => {})).catch(() => undefined);

const kept = (key: "earlier" | "drafts") => listIn<Kept>(shared.recall(key));

function keep(key: "earlier" | "drafts", program: Omit<Kept, "time">, others: Kept[]): void {
  const rest = others.filter(({ text }) => text !== program.text);
  const first = program.text.trim() ? [{ ...program, time: Date.now() }] : [];
  shared.remember(key, JSON.stringify([...first, ...rest].slice(0, MAX_KEPT)));
}

function programOn(shelf: typeof shared): Program | undefined {
  const text = shelf.recall("code");
  return text === undefined ? undefined : { text, language: shelf.recall("language") ?? "py" };
}

/** This tab's program, or for a new tab the last that any had. From now on it is this tab's. */
export function reopen(): Program {
  const [last, drafts] = [programOn(shared), kept("drafts")];
  // Earlier releases kept no drafts.
  if (last && drafts.every(({ text }) => text !== last.text)) keep("drafts", last, drafts);
  const program = programOn(own) ?? last ?? { text: "", language: "py" };
  own.remember("code", program.text);
  own.remember("language", program.language);
  return program;
}

/** Stores this tab's program, in place of the text that it has grown from. */
export function store(program: Program, old: string): void {
  remember("code", program.text);
  remember("language", program.language);
  const others = kept("drafts").filter(({ text }) => text !== old);
  keep("drafts", { ...program, tab: TAB }, others);
}

export function setAside(program: Program): void {
  keep("earlier", program, kept("earlier"));
}

/** What was replaced, and what tabs held when they were closed. The latest comes first. */
export async function earlierPrograms(): Promise<Kept[]> {
  const { held = [] } = (await locks?.query().catch(() => undefined)) ?? {};
  const open = [TAB, ...held.map(({ name }) => name)];
  const earlier = kept("earlier");
  const left = kept("drafts").filter(
    ({ tab, text }) => !open.includes(tab) && earlier.every((other) => other.text !== text),
  );
  return [...earlier, ...left].sort((one, other) => other.time - one.time);
}
