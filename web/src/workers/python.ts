// Runs Python. The interpreter takes seconds to start, so cases share it; harness.py keeps them apart.
import type * as Pyodide from "pyodide";

import type { Ending, Run } from "../../generated/judge";
import type { Builder, Runner } from "./contract";
import harness from "./harness.py?raw";
import { HOME, importFile, serve, serveFiles } from "./serve";
import { Streams } from "./streams";

const SIGINT = 2;
/** Python asks for signals so often that looking at the clock each time would slow it. */
const POLLS_A_LOOK = 256;

/** What `run` in harness.py returns. */
interface Result {
  status: number;
  read: boolean;
  lacks: string | null;
  files: Run["files"];
}

let pyodide: Pyodide.PyodideAPI;
let check: (name: string, text: string) => string;
let run: (request: string) => string;
let streams = new Streams();
let memoryLimit = Infinity;
let isOutOfMemory = false;
let isLate = false;

/** Python meets a refusal to grow with a `MemoryError`. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, "grow");
  prototype.grow = function (this: WebAssembly.Memory, pages) {
    if (this.buffer.byteLength + pages * 65536 <= memoryLimit) return grow.call(this, pages);
    isOutOfMemory = true;
    throw new RangeError("memory limit");
  };
}

/** Interrupts Python at `deadline`, which spares starting it again after an edited copy hangs. */
function alarm(deadline: number): Int32Array {
  let polls = 0;
  const signal = () => {
    // Only once, so that the harness can clear up.
    if (isLate || ++polls % POLLS_A_LOOK !== 0 || performance.now() < deadline) return 0;
    isLate = true;
    return SIGINT;
  };
  return Object.defineProperty({}, 0, { get: signal, set: () => undefined }) as Int32Array;
}

const python: Builder & Runner = {
  async start(files) {
    serveFiles(files);
    limitMemory();
    // A sandboxed frame can start only a classic worker from a blob. Pyodide runs in one, but
    // refuses to if it finds this.
    Object.assign(globalThis, { importScripts: undefined });
    const { loadPyodide } = await importFile<typeof Pyodide>(files, "pyodide.mjs");
    type Factory = NonNullable<Pyodide.PyodideConfig["createPyodideModule"]>;
    const { default: createPyodideModule } = await importFile<{ default: Factory }>(
      files,
      "pyodide.asm.mjs",
    );
    pyodide = await loadPyodide({ indexURL: HOME, createPyodideModule, jsglobals: {} });
    // The end of a flood reaches the program as an `OSError`, as a closed pipe would.
    pyodide.setStdout({ write: (bytes: Uint8Array) => (streams.print(bytes), bytes.length) });
    pyodide.setStderr({ write: (bytes: Uint8Array) => (streams.complain(bytes), bytes.length) });
    pyodide.runPython(harness, { filename: "<harness>" });
    [check, run] = [
      pyodide.runPython("check") as typeof check,
      pyodide.runPython("run") as typeof run,
    ];
  },

  build({ fileName, text }) {
    const said = check(fileName, text);
    return { said, executable: said ? undefined : text };
  },

  run(program, text, job) {
    streams = new Streams();
    [memoryLimit, isOutOfMemory, isLate] = [program.memoryLimit, false, false];
    const deadline = performance.now() + job.timeLimit;
    if (program.purpose !== "verdict") pyodide.setInterruptBuffer(alarm(deadline));
    const [name, files] = [program.fileName, job.inputFiles];
    try {
      const request = JSON.stringify({
        name,
        text,
        files,
        stdin: job.input,
      });
      const result = JSON.parse(run(request)) as Result;
      const ending = isLate ? "timeLimit" : { exited: result.status };
      const lack = result.lacks ? ({ id: "module", name: result.lacks } as const) : undefined;
      pyodide.setInterruptBuffer(undefined as never);
      // A memory that has grown never shrinks.
      return {
        ...streams.outcome(ending, result.read, result.files),
        lack,
        isSpent: isOutOfMemory,
      };
    } catch (error) {
      // The interpreter itself has died: of `os._exit`, or of recursion in its own C.
      const { status } = error as { status?: number };
      let ending: Ending = status === undefined ? "segfault" : { exited: status };
      if (isOutOfMemory) ending = "memoryLimit";
      else if (isLate) ending = "timeLimit";
      return { ...streams.outcome(ending, true), isSpent: true };
    }
  },
};

// Pyodide logs its own death, which here is the program's verdict and no fault of the page.
console.error = console.warn = () => undefined;
serve(python);
