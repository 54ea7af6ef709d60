// Runs a program once for each line of input. orders.rs and record.rs give the forms.
/* exported serve */
const [ROUNDS, IDLE_ROUNDS, EVERY_ROUND] = [1, 64, 0x7fffffff];
const [AT_STEP, AT_ROUND, AT_TEST] = [1, 2, 3];
const END = Symbol("end");

/** The functions that the instrumented text calls, and what they have seen. */
function steering(orders) {
  const numbers = orders.split(" ").map(Number);
  const [choosing, first, stride, last, stop, stopPlace, count, fuel, watched, later] = numbers;
  const lists = numbers.slice(13);
  const [gates, steps] = [lists.splice(0, numbers[10]), lists.splice(0, numbers[11])];
  const switches = new Map();
  while (lists.length > 0) switches.set(...lists.splice(0, 2));
  const state = { fuel, entries: 0, steps: 0, wentOn: 0, events: new Map() };
  let [step, tests, isWatching, ending] = [0, 0, watched >= 0];

  const burn = () => {
    if (--state.fuel < 0) throw END;
  };
  const note = (place, sign, value) => {
    state.events.delete(place + sign);
    state.events.set(place + sign, `${place}=${value}`);
  };
  const forget = () => isWatching && state.events.clear();
  const back = () => (isWatching = false);
  const enter = (place) => {
    const isStop = stop === AT_ROUND && stopPlace === place;
    const gate = { step, round: 0, taken: steps[step] ?? later, isStop };
    if (!gates.includes(place)) return gate;
    state.entries++;
    if (choosing === ROUNDS) return { ...gate, isCounter: true };
    if (stop < AT_ROUND) {
      state.wentOn |= step >= steps.length;
      if (step >= watched) back();
    }
    return { ...gate, isSteered: true };
  };
  const skips = (gate) => {
    const round = gate.round++;
    if (gate.isCounter) {
      gate.hasEnded = round > last;
      return gate.hasEnded || round < first || (round - first) % stride > 0;
    }
    burn();
    if (gate.isStop && round >= count) {
      back();
      gate.hasEnded = round >= count + IDLE_ROUNDS;
      return (state.wentOn = 1);
    }
    if (gate.isSteered) {
      if (gate.taken !== EVERY_ROUND && (round > 30 || !((gate.taken >> round) & 1))) return true;
      step = gate.step + 1;
      state.steps = Math.max(state.steps, step);
    }
    if (gate.isSteered || gate.isStop) forget();
    return false;
  };
  const from = (gate, round) => (gate.round = round);
  // How far it is to the next round that is wanted.
  const jump = (gate) => {
    const gap = !gate.isCounter ? 0 : gate.round > 0 ? stride - 1 : first;
    gate.round += gap;
    return gap;
  };
  const each = (place, list) => ({
    forEach(action) {
      const gate = enter(place);
      list.forEach((...given) => skips(gate) || action(...given));
    },
  });
  const test = (place, holds) => {
    burn();
    if (place === stopPlace && (stop === AT_STEP || stop === AT_TEST)) {
      ending ??= !holds;
      if (stop === AT_STEP ? step >= count : tests++ === count) {
        back();
        state.wentOn = 1;
        return ending;
      }
      if (stop === AT_TEST) forget();
    }
    if (isWatching) note(place, holds ? "+" : "-", holds ? "+" : "-");
    return holds;
  };
  const shown = (value) => {
    try {
      return JSON.stringify(value).length <= 32 ? JSON.stringify(value) : "";
    } catch {
      return "";
    }
  };
  const see = (place, value) => isWatching && note(place, "", shown(value));
  const [ends, number] = [(gate) => gate.hasEnded, (place, own) => switches.get(place) ?? own];
  const calls = { burn, enter, skips, ends, from, jump, each, test, see, back, number };
  const named = Object.entries(calls).map(([name, call]) => [`yut_${name}`, call]);
  return { state, calls: Object.fromEntries(named) };
}

/** As much of Node as reads `input` and prints. `deliver` sends the events that were asked for. */
function surroundings(input, print) {
  const listeners = [];
  const on = (events) =>
    Object.assign(events, {
      on: (name, listener) => (listeners.push([events, name, listener]), events),
      emit: (name, value) => {
        for (const [owner, wanted, listener] of listeners) {
          if (owner === events && wanted === name) listener(value);
        }
      },
    });
  const lines = input.split("\n").slice(0, -1);
  let isOpen = true;
  const reader = on({
    close: () => isOpen && ((isOpen = false), reader.emit("close")),
    question: (_, reply) => (reply ? reply(lines.shift()) : Promise.resolve(lines.shift())),
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  const stdin = on({ fd: 0, setEncoding() {}, resume() {} });
  const exit = (status) => {
    throw status ? new Error(`exit status ${status}`) : END;
  };
  const { platform, env, argv } = process;
  const own = { platform, env, argv, stdin, exit, stdout: { write: print }, stderr: { write() {} } };
  const modules = {
    fs: {
      readFileSync: (_, encoding) => (encoding ? input : Buffer.from(input)),
      existsSync: (path) => require("fs").existsSync(path),
      writeSync: (_, text) => print(text),
    },
    readline: { createInterface: () => reader },
    process: own,
  };
  const log = (...values) => print(`${require("util").format(...values)}\n`);
  const deliver = () => {
    for (const line of lines) if (isOpen) reader.emit("line", line);
    reader.close();
    stdin.emit("data", input);
    stdin.emit("end");
  };
  const load = (name) => modules[name.replace(/^node:|\/promises$/g, "")] ?? require(name);
  const module = (load.main = { exports: {} });
  const names = { require: load, module, process: own, console: { log, error() {} } };
  return { deliver, names: { ...names, __dirname: ".", __filename: "Main.js" } };
}

/** A module's imports become calls of `require`, on the same lines. */
function withoutImports(text) {
  const imports = /^[ \t]*import\s+(?:\*\s+as\s+)?([^'";]+?)\s+from\s+(['"][^'"]+['"])/gm;
  const required = (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from})`;
  return text.replace(/^#!/, "//").replace(imports, required);
}

/** All of the input, or batch after batch as resident.rs sends them. */
function* eachRequest(fs) {
  const lines = (bytes) => bytes.toString().split("\n").slice(0, -1);
  if (!process.env.YUT_STAYS) return yield* lines(fs.readFileSync(0));
  const read = (length) => {
    const bytes = Buffer.alloc(length);
    for (let at = 0; at < length; ) at += fs.readSync(0, bytes, at, length - at) || process.exit();
    return bytes;
  };
  for (;;) {
    yield* lines(read(read(8).readUInt32BE(4)));
    for (const stream of [1, 2]) fs.writeSync(stream, "0\0end\0");
  }
}

async function serve(text) {
  for (const request of eachRequest(require("fs"))) {
    const [orders, given, edit] = request.split("\t");
    const lines = text.split("\n");
    if (edit) lines.splice(...JSON.parse(edit).flat());
    let [status, output, line, error] = [0, "", 0, ""];
    const { state, calls } = steering(orders);
    const print = (more) => (output = (output + more).slice(-200));
    const { deliver, names } = surroundings(given.replaceAll("/", "\n"), print);
    try {
      const all = { ...calls, ...names };
      const body = withoutImports(lines.join("\n"));
      const program = `(async function (${Object.keys(all)}) { {${body}\n} })\n//# sourceURL=program`;
      const ended = (0, eval)(program)(...Object.values(all));
      const failed = ended.then(() => new Promise(() => {}));
      // Each pause lets the program's promises settle.
      const pause = () => Promise.race([failed, new Promise((go) => setImmediate(go))]);
      await pause();
      deliver();
      await pause();
    } catch (thrown) {
      if (thrown !== END) [status, error] = [1, String(thrown).slice(0, 200)];
      line = /\bprogram:(\d+)/.exec(thrown?.stack)?.[1] ?? 0;
    }
    const { entries, steps, wentOn, fuel } = state;
    const counts = [fuel < 0 ? 2 : status, entries, steps, wentOn, fuel, line];
    const fields = ["@yut", counts.join(" "), output, error];
    const flat = (field) => String(field).replace(/[\t\r]/g, " ").replaceAll("\n", "\\n");
    require("fs").writeSync(1, `${[...fields, ...state.events.values()].map(flat).join("\t")}\n`);
  }
}
