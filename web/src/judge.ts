// The Rust judge, in a worker, since a diagnosis may think for seconds.
import { type Remote, wrap } from "comlink";

import { loadPack, type OnDownload } from "./packs";
import type { Files } from "./workers/contract";
import type { JudgeWorker } from "./workers/judge";
import Spawn from "./workers/judge?worker&inline";

let pack: Files | undefined;

/** Starts when it is first asked something, and again after it is closed. */
export class Judge {
  #worker?: Worker;
  #remote?: Promise<{ judge: Remote<JudgeWorker> }>;
  #closing = new AbortController();

  /** `game` is the text of a game file, if it is not the classic game. */
  constructor(readonly game: string | undefined) {}

  async ask<T>(
    onDownload: OnDownload,
    question: (judge: Remote<JudgeWorker>) => Promise<T>,
  ): Promise<T> {
    const { signal } = this.#closing;
    try {
      const { judge } = await (this.#remote ??= this.#start(onDownload, signal));
      return await question(judge);
    } catch (error) {
      // After a trap or a failed start, the worker is of no more use.
      if (!signal.aborted && error instanceof Error) this.close();
      throw error;
    }
  }

  close(): void {
    this.#closing.abort();
    this.#closing = new AbortController();
    this.#worker?.terminate();
    this.#worker = this.#remote = undefined;
  }

  async #start(onDownload: OnDownload, signal: AbortSignal) {
    pack ??= await loadPack("judge", onDownload, signal);
    signal.throwIfAborted();
    this.#worker = new Spawn();
    const judge = wrap<JudgeWorker>(this.#worker);
    await judge.start(pack, this.game);
    return { judge };
  }
}
