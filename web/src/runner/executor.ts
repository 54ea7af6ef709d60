// Builds and runs programs in the sandbox, as the command does with processes.
import type { Job, Program, Reply, Runnable } from "../../generated/judge";
import { download, loadPack, type OnDownload, type PackName } from "../packs";
import { Obstacle, say } from "../words";
import clang from "../workers/clang?worker&url";
import type { Build, Builder, Executable, Files, Runner } from "../workers/contract";
import javascript from "../workers/javascript?worker&url";
import python from "../workers/python?worker&url";
import script from "../workers/script?worker&url";
import wasi from "../workers/wasi?worker&url";
import { Pool, type Timed } from "./pool";
import { Sandbox } from "./sandbox";

const BUILD_LIMIT_MS = 120_000;
const KEPT_BUILDS = 12;
/** Time for a worker to report its own time-out, which saves starting another. */
const GRACE_MS = 300;

interface Tool {
  script: string;
  pack?: PackName;
}

const PYTHON: Tool = { script: python, pack: "python" };
const COMPILED = { builder: { script: clang, pack: "clang" }, runner: { script: wasi } } as const;
const TOOLCHAINS: Record<Runnable, { builder: Tool; runner: Tool }> = {
  c: COMPILED,
  cpp: COMPILED,
  py: { builder: PYTHON, runner: PYTHON },
  js: { builder: { script }, runner: { script: javascript } },
};

export interface Built {
  program: Program;
  executable: Executable;
}

export class Executor {
  #sandbox?: Sandbox;
  /** A repair and a replay begin with the builds of the check before them. */
  readonly #builds = new Map<string, Timed<Build>>();
  readonly #pools = new Map<Tool, Pool<Builder & Runner>>();

  /** The pack that `language` needs and has not loaded yet. */
  missingPack(language: Runnable): PackName | undefined {
    const { builder } = TOOLCHAINS[language];
    return this.#pools.has(builder) ? undefined : builder.pack;
  }

  /** Fetches what `language` needs, unless it is here already. */
  async equip(language: Runnable, onDownload: OnDownload, signal: AbortSignal): Promise<void> {
    if (this.#sandbox) await this.#survived();
    for (const tool of Object.values(TOOLCHAINS[language])) {
      if (this.#pools.has(tool)) continue;
      const text = await download(tool.script, signal, (response) => response.text());
      const files: Files = tool.pack ? await loadPack(tool.pack, onDownload, signal) : {};
      const spawn = () => (this.#sandbox ??= new Sandbox()).spawn<Builder & Runner>(text);
      this.#pools.set(
        tool,
        new Pool(spawn, (remote) => remote.start(files), tool.script === javascript),
      );
    }
  }

  async build(program: Program): Promise<{ reply: Reply; executable?: Executable }> {
    const pool = this.#pool(TOOLCHAINS[program.language].builder);
    const key = JSON.stringify({ ...program, id: 0 });
    const { result, time } =
      this.#builds.get(key) ??
      (await pool.use(BUILD_LIMIT_MS, async (builder) => builder.build(program)));
    if (!result) return { reply: "buildLimit" };
    this.#builds.delete(key);
    this.#builds.set(key, { result, time });
    for (const oldest of [...this.#builds.keys()].slice(0, -KEPT_BUILDS))
      this.#builds.delete(oldest);
    const { executable, said } = result;
    return {
      reply: executable === undefined ? { rejected: said } : { built: { said, time } },
      executable,
    };
  }

  async run({ program, executable }: Built, job: Job): Promise<Reply> {
    const pool = this.#pool(TOOLCHAINS[program.language].runner);
    const { result, time } = await pool.use(job.timeLimit + GRACE_MS, (runner) =>
      runner.run(program, executable, job),
    );
    if (result?.lack && program.purpose === "verdict") {
      throw new Obstacle(say(`lacks-${result.lack.id}`, { name: result.lack.name ?? "" }));
    }
    if (result) return { ran: { ...result, time } };
    const hasFilledHeap = program.language === "js" && !(await this.#survived());
    const ending = hasFilledHeap ? "memoryLimit" : "timeLimit";
    return { ran: { ending, stdout: "", stderr: "", readStdin: true, files: [], time } };
  }

  /** Ends whatever is still being built or run. */
  interrupt(): void {
    for (const pool of this.#pools.values()) pool.interrupt();
  }

  #pool(tool: Tool): Pool<Builder & Runner> {
    return this.#pools.get(tool) as Pool<Builder & Runner>;
  }

  /** Whether the sandbox is still there. If not, the next worker gets a new one. */
  async #survived(): Promise<boolean> {
    const sandbox = this.#sandbox;
    if (await sandbox?.isAlive()) return true;
    if (sandbox === this.#sandbox) {
      sandbox?.close();
      this.#sandbox = undefined;
      for (const pool of this.#pools.values()) pool.clear();
    }
    return false;
  }
}
