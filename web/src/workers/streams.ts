// What is kept of a program's two streams, and how a run is cut short.
import type { Ending, Run } from "../../generated/judge";

const MAX_STDOUT = 32 << 20;
/** The answer and the cause of a crash both come last. */
const TAIL = 1 << 20;

/** Thrown through the program to end it. */
export class End extends Error {
  constructor(readonly ending: Ending) {
    super("the program was ended");
  }
}

export class Streams {
  stdout = "";
  stderr = "";
  readonly #decoders = [new TextDecoder(), new TextDecoder()] as const;

  get isFlooded(): boolean {
    return this.stdout.length > MAX_STDOUT;
  }

  print(data: Uint8Array | string): void {
    if (this.isFlooded) throw new End("outputLimit");
    this.stdout +=
      typeof data === "string" ? data : this.#decoders[0].decode(data, { stream: true });
  }

  complain(data: Uint8Array | string): void {
    this.stderr +=
      typeof data === "string" ? data : this.#decoders[1].decode(data, { stream: true });
    if (this.stderr.length > 2 * TAIL) this.stderr = this.stderr.slice(-TAIL);
  }

  outcome(ending: Ending, readStdin: boolean, files: Run["files"] = []): Omit<Run, "time"> {
    const [stdout, stderr] = [this.stdout.slice(-TAIL), this.stderr.slice(-TAIL)];
    return { ending: this.isFlooded ? "outputLimit" : ending, stdout, stderr, readStdin, files };
  }
}
