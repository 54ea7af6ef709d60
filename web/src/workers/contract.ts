// What the page and the sandbox's workers say to each other.
import type { Job, Program, Run } from "../../generated/judge";

export type Files = Record<string, ArrayBuffer>;

/** What a builder makes of a program: a WebAssembly module, or the text to run. */
export type Executable = Uint8Array<ArrayBuffer> | string;

export interface Build {
  /** Without one, the program was rejected. */
  executable?: Executable;
  said: string;
}

export interface Outcome extends Omit<Run, "time"> {
  /** The run ended on something that a judge has and the browser lacks. */
  lack?: { id: "exceptions" | "module"; name?: string };
  /** The worker cannot take another run. */
  isSpent?: boolean;
}

export interface Builder {
  start(files: Files): Promise<void> | void;
  build(program: Program): Promise<Build> | Build;
}

export interface Runner {
  start(files: Files): Promise<void> | void;
  run(program: Program, executable: Executable, job: Job): Promise<Outcome> | Outcome;
}
