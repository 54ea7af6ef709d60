// As much of Node as a solution uses: its input, its output, and the modules that reach them.
import { Buffer } from "buffer/";
import { EventEmitter } from "eventemitter3";
import { format, inspect } from "node-inspect-extracted";

import type { Ending, Job, Program } from "../../generated/judge";
import { End, type Streams } from "./streams";

/** The program needs a part of Node that is not here, which is no fault of its own. */
export class Lack extends Error {
  constructor(readonly lacked: string) {
    super(lacked);
  }
}

type Defer = (action: () => void) => void;

/** A module that owns up to what it lacks, instead of leaving the program to trip over it. */
function partial<T extends object>(name: string, module: T): T {
  return new Proxy(module, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then")
        return Reflect.get(target, key);
      throw new Lack(`${name}.${key}`);
    },
  });
}

function readline(read: () => Buffer, defer: Defer, print: (text: string) => void) {
  const createInterface = (options: { input?: { text?: string }; output?: unknown }) => {
    const lines = (options.input?.text ?? read().toString()).split("\n").slice(0, -1);
    const events = new EventEmitter();
    let isOpen = true;
    const close = () => void (isOpen && ((isOpen = false), events.emit("close")));
    defer(() => {
      for (const line of [...lines]) events.emit("line", line);
      defer(close);
    });
    return Object.assign(events, {
      close,
      prompt() {},
      setPrompt() {},
      question(prompt: string, reply?: (line: string) => void) {
        if (options.output) print(prompt);
        if (reply) return void events.once("line", reply);
        return new Promise((resolve) => events.once("line", resolve));
      },
      // eslint-disable-next-line @typescript-eslint/require-await
      async *[Symbol.asyncIterator]() {
        yield* lines;
      },
    });
  };
  return partial("readline", { createInterface });
}

export function node(
  program: Program,
  job: Job,
  streams: Streams,
  defer: Defer,
  end: (ending: Ending) => void,
) {
  const input = Buffer.from(job.input);
  let position = 0;
  const read = (length = Infinity) =>
    input.slice(position, (position = Math.min(position + length, input.length)));
  const print = (data: string | Uint8Array) => (streams.print(data), true);
  const complain = (data: string | Uint8Array) => (streams.complain(data), true);

  let isEncoded = false;
  const chunk = () => (isEncoded ? read().toString() : read());
  const stdin = Object.assign(new EventEmitter(), {
    fd: 0,
    setEncoding: () => ((isEncoded = true), stdin),
    resume: () => stdin,
    pause: () => stdin,
    read: () => (position < input.length ? chunk() : null),
    // eslint-disable-next-line @typescript-eslint/require-await
    async *[Symbol.asyncIterator]() {
      yield chunk();
    },
  });
  // The program's own first turn comes next, and the input after it.
  defer(() =>
    defer(() => {
      if (stdin.listenerCount("data") > 0) stdin.emit("data", chunk());
      for (const event of ["readable", "end", "close"]) stdin.emit(event);
    }),
  );

  const process = Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", program.fileName],
    env: { ONLINE_JUDGE: "1" },
    stdin,
    stdout: { fd: 1, write: print },
    stderr: { fd: 2, write: complain },
    exitCode: 0,
    cwd: () => ".",
    nextTick: (action: (...values: unknown[]) => void, ...values: unknown[]) =>
      queueMicrotask(() => action(...values)),
    exit(status?: number): never {
      process.emit("exit");
      const ending = { exited: (status ?? process.exitCode) & 0xff };
      // The run is over even if the program catches this.
      end(ending);
      throw new End(ending);
    },
  });

  const files = new Map(job.inputFiles.map((name) => [name, job.input]));
  const nameOf = (path: number | string) => String(path).replace(/.*\//, "");
  const existsSync = (path: string) => files.has(nameOf(path));
  const readFileSync = (path: number | string, encoding?: unknown) => {
    const text = path === 0 || path === "/dev/stdin" ? read().toString() : files.get(nameOf(path));
    if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return encoding ? text : Buffer.from(text);
  };
  const write = (to: number | string, data: string) => {
    if (to === 1 || to === "/dev/stdout") print(data);
    else if (to === 2) complain(data);
    else files.set(nameOf(to), data);
  };
  const join = (...parts: string[]) => parts.join("/");
  const modules: Record<string, object> = {
    fs: partial("fs", {
      readFileSync,
      existsSync,
      readSync: (_: number, into: Buffer, offset = 0, length = into.length) =>
        read(length).copy(into, offset),
      createReadStream: (path: string) => ({ text: readFileSync(path, "utf8") }),
      writeSync: write,
      writeFileSync: write,
    }),
    readline: readline(read, defer, print),
    path: partial("path", { join, resolve: join }),
    os: partial("os", { EOL: "\n", platform: () => "linux" }),
    util: partial("util", { format, inspect }),
    process,
  };
  const require = (name: string) => {
    const module = modules[name.replace(/^node:/, "").replace("readline/promises", "readline")];
    if (!module) throw new Lack(name);
    return module;
  };

  const log = (...values: unknown[]) => void print(`${format(...values)}\n`);
  const error = (...values: unknown[]) => void complain(`${format(...values)}\n`);
  const toStdout = { log, info: log, debug: log, table: log, dir: log, timeEnd: log };
  return {
    process,
    Buffer,
    console: partial("console", {
      ...toStdout,
      error,
      warn: error,
      trace: error,
      time() {},
      assert() {},
    }),
    require: Object.assign(require, { main: { exports: {} } }),
    files,
    hasReadStdin: () => position > 0,
  };
}
