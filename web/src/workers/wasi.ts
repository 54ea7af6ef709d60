// Runs compiled C and C++, in a new instance for each case.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import type { Ending } from "../../generated/judge";
import { hosted } from "./hosted";
import { serve } from "./serve";
import { End, Streams } from "./streams";

/** The last program to run, which is nearly always the next. */
let last: { key: string; module: WebAssembly.Module } | undefined;

/** The signal that the same fault would raise in a process. */
function endingOf(error: unknown): Ending {
  if (error instanceof End) return error.ending;
  const words = String(error);
  if (/by zero|unrepresentable|integer overflow/i.test(words)) return "arithmetic";
  return /unreachable/i.test(words) ? "illegalInstruction" : "segfault";
}

serve({
  start() {},

  async run(program, executable, job) {
    // A program's id is its own only within one check.
    const key = JSON.stringify(program);
    if (last?.key !== key) {
      last = { key, module: await WebAssembly.compile(executable as BufferSource) };
    }
    const streams = new Streams();
    const input = () => new File(new TextEncoder().encode(job.input));
    const stdin = new OpenFile(input());
    const files = program.inputFiles.map((name) => [name, input()] as const);
    const descriptors = [
      stdin,
      new ConsoleStdout((data) => streams.print(data)),
      new ConsoleStdout((data) => streams.complain(data)),
      new PreopenDirectory(".", new Map(files)),
    ];
    const environment = job.environment.map((pair) => pair.join("="));
    const wasi = new WASI(["main"], environment, descriptors, { debug: false });
    const env = hosted({
      memory: () => wasi.inst.exports.memory,
      streams,
      spare: program.memoryLimit,
    });

    let ending: Ending;
    try {
      const instance = await WebAssembly.instantiate(last.module, {
        env,
        wasi_snapshot_preview1: wasi.wasiImport,
      });
      ending = { exited: wasi.start(instance as unknown as Parameters<WASI["start"]>[0]) & 0xff };
    } catch (error) {
      ending = endingOf(error);
    }
    const lack =
      ending === "abort" && program.catches ? ({ id: "exceptions" } as const) : undefined;
    const left = files.map(([name, { data }]): [string, string] => [
      name,
      new TextDecoder().decode(data),
    ]);
    return { ...streams.outcome(ending, stdin.file_pos > 0, left), lack };
  },
});
