// Workers of one kind, started as they are needed and kept while they are sound.
import type { Remote } from "comlink";

import type { Confined } from "./sandbox";
import { within } from "./timer";

/** The result, unless time ran out, and the milliseconds that it took. */
export interface Timed<R> {
  result?: R;
  time: number;
}

/** How many work at once. Each further Python costs seconds to start and tens of megabytes. */
export const LANES = Math.min(navigator.hardwareConcurrency, 4);

export class Pool<T> {
  readonly #queue: (() => void)[] = [];
  readonly #idle: Confined<T>[] = [];
  readonly #busy = new Set<Confined<T>>();

  constructor(
    private readonly spawn: () => Confined<T>,
    private readonly prepare: (remote: Remote<T>) => Promise<void>,
    /** Where each case has a new worker, the judge must budget for starting it. */
    private readonly isStartTimed: boolean,
  ) {}

  /** Gives `task` a worker, which is ended if it takes over `limit` or says that it is spent. */
  async use<R extends object>(
    limit: number,
    task: (remote: Remote<T>) => Promise<R>,
  ): Promise<Timed<R>> {
    while (this.#busy.size >= LANES) await new Promise<void>((go) => this.#queue.push(go));
    const warm = this.#idle.pop();
    const worker = warm ?? this.spawn();
    this.#busy.add(worker);
    let result: R | undefined;
    try {
      const spawned = performance.now();
      if (!warm) await this.prepare(worker.remote);
      const started = this.isStartTimed ? spawned : performance.now();
      result = await within(limit, task(worker.remote));
      return { result, time: performance.now() - started };
    } finally {
      const isSound =
        this.#busy.delete(worker) && result && !("isSpent" in result && result.isSpent);
      if (isSound) this.#idle.push(worker);
      else worker.terminate();
      this.#queue.shift()?.();
    }
  }

  /** Ends the workers that are at work. */
  interrupt(): void {
    for (const worker of this.#busy) worker.terminate();
    this.#busy.clear();
    this.#queue.length = 0;
  }

  /** Forgets the idle workers, which died with their sandbox. */
  clear(): void {
    this.#idle.length = 0;
  }
}
