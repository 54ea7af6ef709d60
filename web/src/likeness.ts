// How far programs are alike, by the lines that they share.

const linesOf = (text: string) => new Set(text.split("\n").map((line) => line.trim()));
const lengthOf = (lines: Iterable<string>) => [...lines].join("").length;

/** Whether one could be an edit of the other: they share two thirds of the longer. */
export function isDraftOf(text: string, other: string): boolean {
  const [ours, theirs] = [linesOf(text), linesOf(other)];
  const shared = lengthOf([...ours].filter((line) => theirs.has(line)));
  return 3 * shared >= 2 * Math.max(lengthOf(ours), lengthOf(theirs));
}

/** The first of the lines of `text` that the fewest `others` have. */
export function rarestLine(text: string, others: string[]): string {
  const sets = others.map(linesOf);
  const sharers = (line: string) => sets.filter((lines) => lines.has(line)).length;
  const lines = [...linesOf(text)].filter(Boolean);
  return lines.reduce((rarest, line) => (sharers(line) < sharers(rarest) ? line : rarest));
}
