// Runs compiled C and C++, in a new instance for each case.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import type { Ending, Job, Program } from "../../generated/judge";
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

async function runOnce(
  module: WebAssembly.Module,
  program: Program,
  job: Job,
  streams: Streams,
  orders?: string,
) {
  const input = () => new File(new TextEncoder().encode(job.input));
  const stdin = new OpenFile(input());
  const files = job.inputFiles.map((name) => [name, input()] as const);
  const descriptors = [
    stdin,
    new ConsoleStdout((data) => streams.print(data)),
    new ConsoleStdout((data) => streams.complain(data)),
    new PreopenDirectory(".", new Map(files)),
  ];
  const environment = ["ONLINE_JUDGE=1", ...(orders ? [`YUT_ORDERS=${orders}`] : [])];
  const wasi = new WASI(["main"], environment, descriptors, { debug: false });
  const env = hosted({ memory: () => wasi.inst.exports.memory, spare: program.memoryLimit });

  let ending: Ending;
  try {
    const instance = await WebAssembly.instantiate(module, {
      env,
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    ending = { exited: wasi.start(instance as unknown as Parameters<WASI["start"]>[0]) & 0xff };
  } catch (error) {
    ending = endingOf(error);
  }
  const left = files.map(([name, { data }]): [string, string] => [
    name,
    new TextDecoder().decode(data),
  ]);
  return { ending, hasRead: stdin.file_pos > 0, left };
}

serve({
  start() {},

  async run(program, executable, job) {
    // A program's id is its own only within one check.
    const key = JSON.stringify(program);
    if (last?.key !== key)
      last = { key, module: await WebAssembly.compile(executable as BufferSource) };
    const streams = new Streams();
    if (program.purpose === "verdict" || program.purpose === "inspection") {
      const { ending, hasRead, left } = await runOnce(last.module, program, job, streams);
      const lack =
        ending === "abort" && program.catches ? ({ id: "exceptions" } as const) : undefined;
      return { ...streams.outcome(ending, hasRead, left), lack };
    }
    // This is what driver.h does where there are processes.
    for (const line of job.input.split("\n").slice(0, -1)) {
      const [orders, input = ""] = line.split("\t");
      const { ending } = await runOnce(
        last.module,
        program,
        { ...job, input: input.replaceAll("/", "\n") },
        streams,
        orders,
      );
      streams.stdout += `\n@end\t${typeof ending === "object" && ending.exited === 0 ? 0 : 1}\n`;
    }
    return streams.outcome({ exited: 0 }, true);
  },
});
