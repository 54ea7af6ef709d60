// Runs one JavaScript program on one case. The worker is then thrown away, globals and all.
import type { Ending } from "../../generated/judge";
import type { Outcome } from "./contract";
import { Lack, node } from "./node";
import { serve } from "./serve";
import { End, Streams } from "./streams";

/** The error, with only the program's own frames. */
function trace(error: unknown, fileName: string): string {
  const frames = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  return [String(error), ...frames.filter((frame) => frame.includes(`${fileName}:`)), ""].join(
    "\n",
  );
}

/** Calls `onIdle` once no timer is left, which is when Node would exit. */
function countedTimers(guard: (action: () => unknown) => void, onIdle: () => void) {
  const [start, cancel] = [setTimeout, clearTimeout];
  const live = new Map<object, ReturnType<typeof start>>();
  // A message is the quickest way to wait for the promises that are already due.
  const { port1, port2 } = new MessageChannel();
  const soon: (() => void)[] = [];
  port1.onmessage = () => {
    const action = soon.shift();
    if (action) guard(action);
    if (action) port2.postMessage(null);
    else if (live.size === 0) onIdle();
  };
  type Action = (...values: unknown[]) => void;
  const timer =
    (repeats: boolean) =>
    (action: Action, delay = 0, ...values: unknown[]) => {
      const handle = {};
      const arm = () => live.set(handle, start(fire, delay));
      const fire = () => {
        if (repeats) arm();
        else live.delete(handle);
        timers.setImmediate(action, ...values);
      };
      arm();
      return handle;
    };
  const clear = (handle: object) => {
    cancel(live.get(handle));
    live.delete(handle);
  };
  const timers = {
    setTimeout: timer(false),
    setInterval: timer(true),
    clearTimeout: clear,
    clearInterval: clear,
    setImmediate: (action: Action, ...values: unknown[]) => {
      soon.push(() => action(...values));
      port2.postMessage(null);
    },
  };
  return timers;
}

serve({
  start() {},

  run: (program, text, job) =>
    new Promise<Outcome>((resolve) => {
      const streams = new Streams();
      const end = (ending: Ending, lack?: Outcome["lack"]) =>
        resolve({
          ...streams.outcome(ending, system.hasReadStdin(), [...system.files]),
          lack,
          isSpent: true,
        });
      const fail = (error: unknown) => {
        if (error instanceof End) return end(error.ending);
        streams.complain(trace(error, program.fileName));
        if (error instanceof RangeError && /allocation failed/.test(error.message))
          return end("memoryLimit");
        end(
          { exited: 1 },
          error instanceof Lack ? { id: "module", name: error.lacked } : undefined,
        );
      };
      const guard = (action: () => unknown) => {
        try {
          action();
        } catch (error) {
          fail(error);
        }
      };
      addEventListener(
        "unhandledrejection",
        (event) => (event.preventDefault(), fail(event.reason)),
      );
      addEventListener("error", (event) => (event.preventDefault(), fail(event.error)));

      // A rejection is only reported in a task of its own, so the end waits for one more.
      const later = setTimeout;
      const timers = countedTimers(guard, () => later(() => guard(() => system.process.exit()), 1));
      const system = node(program, job, streams, timers.setImmediate, end);
      const { process, console, Buffer, require } = system;
      Object.assign(globalThis, timers, { process, console, Buffer, global: globalThis });
      timers.setImmediate(() => {
        const wrapped = `(async function (require, module, exports, __filename, __dirname) {${text as string}\n})`;
        const main = (0, eval)(`${wrapped}\n//# sourceURL=${program.fileName}`) as (
          ...all: unknown[]
        ) => Promise<void>;
        main(require, require.main, require.main.exports, program.fileName, ".").catch(fail);
      });
    }),
});
