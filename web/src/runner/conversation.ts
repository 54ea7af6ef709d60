// Answers the judge's requests until it has a result.
import type { Job, Outcome, Program, Reply, Turn } from "../../generated/judge";
import { LANES } from "./pool";
import type { Built, Executor } from "./executor";

/**
 * The judge's requests in order, with their answers. A search for a repair begins with the very
 * check that was just made, so it is told the same again instead of waiting for it.
 */
export type Transcript = { request: string; reply: Reply; built?: Built }[];

/** Runs jobs on all lanes, a little ahead of the judge, and hands their replies over in order. */
class Batch {
  readonly #started: Promise<Reply>[] = [];
  #running = 0;

  constructor(
    private waiting: Job[],
    private readonly run: (job: Job) => Promise<Reply>,
  ) {}

  /** The job whose reply comes next is passed over. */
  skip(): void {
    this.waiting.shift();
  }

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

export async function converse(
  first: Turn,
  { resume, executor, onTurn, signal }: Parties,
  earlier: Transcript = [],
): Promise<{ outcome: Outcome; transcript: Transcript }> {
  const programs = new Map<number, Built>();
  const transcript: Transcript = [];
  let batch: Batch | undefined;
  let isRetelling = true;
  signal.addEventListener("abort", () => batch?.cancel());

  const build = async (program: Program) => {
    const { reply, executable } = await executor.build(program);
    return { reply, built: executable === undefined ? undefined : { program, executable } };
  };

  try {
    for (let turn = first; ;) {
      signal.throwIfAborted();
      onTurn(turn);
      const { step } = turn;
      if (step.kind === "done") return { outcome: step.outcome, transcript };
      if (step.kind !== "next") batch?.cancel();
      if (step.kind === "run") {
        batch = new Batch([...step.jobs], (job) =>
          executor.run(programs.get(job.program) as Built, job),
        );
      }

      const request = JSON.stringify(step);
      let exchange = earlier[transcript.length];
      isRetelling &&= exchange?.request === request;
      if (exchange && isRetelling) batch?.skip();
      else if (step.kind === "build") exchange = { request, ...(await build(step.program)) };
      else exchange = { request, reply: await (batch as Batch).next() };

      transcript.push(exchange);
      if (exchange.built) programs.set(exchange.built.program.id, exchange.built);
      signal.throwIfAborted();
      turn = await resume(exchange.reply);
    }
  } finally {
    batch?.cancel();
  }
}
