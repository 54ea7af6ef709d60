// Answers the judge's requests until it has a result.
import type { Job, Reply, Turn } from "../../generated/judge";
import type { Built, Executor } from "./executor";
import { LANES } from "./pool";

/** Runs jobs on all lanes, a little ahead of the judge, and hands their replies over in order. */
class Batch {
  readonly #started: Promise<Reply>[] = [];
  #running = 0;

  constructor(
    private waiting: Job[],
    private readonly run: (job: Job) => Promise<Reply>,
  ) {}

  next(): Promise<Reply> {
    this.#fill();
    return this.#started.shift() as Promise<Reply>;
  }

  cancel(): void {
    this.waiting = [];
  }

  #fill(): void {
    while (this.#running < LANES && this.#started.length < 4 * LANES) {
      const job = this.waiting.shift();
      if (!job) return;
      this.#running++;
      const reply = this.run(job);
      this.#started.push(reply);
      const onward = () => {
        this.#running--;
        this.#fill();
      };
      reply.then(onward, () => this.cancel());
    }
  }
}

export interface Parties {
  resume: (reply: Reply) => Promise<Turn>;
  executor: Executor;
  onTurn: (turn: Turn) => void;
  signal: AbortSignal;
}

/** Returns the judge's last step. */
export async function converse(
  first: Turn,
  { resume, executor, onTurn, signal }: Parties,
): Promise<Turn["step"]> {
  const programs = new Map<number, Built>();
  let batch: Batch | undefined;
  signal.addEventListener("abort", () => batch?.cancel());
  try {
    for (let turn = first; ;) {
      signal.throwIfAborted();
      onTurn(turn);
      const { step } = turn;
      if (step.kind !== "next") batch?.cancel();
      if (step.kind === "checked" || step.kind === "replayed") return step;
      if (step.kind === "run")
        batch = new Batch([...step.jobs], (job) =>
          executor.run(programs.get(job.program) as Built, job),
        );

      let reply: Reply;
      if (step.kind === "build") {
        const { executable, ...rest } = await executor.build(step.program);
        if (executable !== undefined)
          programs.set(step.program.id, { program: step.program, executable });
        reply = rest.reply;
      } else reply = await (batch as Batch).next();
      signal.throwIfAborted();
      turn = await resume(reply);
    }
  } finally {
    batch?.cancel();
  }
}
