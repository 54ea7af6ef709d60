// Runs a program once for each line of input. driver.rs and orders.rs say what a line holds.
/* exported serve */
const [BY_VALUE, ONLY_ROUND] = [1, 2];
const [AT_STEP, AT_ROUND, AT_TEST] = [1, 2, 3];
const END = Symbol("end");

/** The functions that the instrumented text calls, and what they have seen. */
function steering(orders) {
  const numbers = orders.split(" ").map(Number);
  const [choosing, only, stop, stopPlace, count, fuel, watches, , , gateCount] = numbers;
  const [gates, steps] = [numbers.slice(11, 11 + gateCount), numbers.slice(11 + gateCount)];
  const state = { fuel, entries: 0, events: new Map() };
  let [step, tests, last, isFrozen, hasForked] = [0, 0, 0, false, false];
  let [keys, earlier, held, ending] = [[], [], []];

  const burn = () => {
    if (--state.fuel < 0) throw END;
  };
  const note = (place, sign, value) => {
    if (!watches || isFrozen) return;
    state.events.delete(place + sign);
    state.events.set(place + sign, `${place}=${value}`);
  };
  // Only the last step is told, unless several alternatives are taken.
  const forget = () => isFrozen || hasForked || state.events.clear();
  const freeze = () => (isFrozen = !hasForked);
  const enter = (place) => {
    const isStop = stop === AT_ROUND && stopPlace === place;
    const gate = { step, round: 0, taken: 0, isSteered: gates.includes(place), isStop };
    if (gate.isSteered) {
      if (step < steps.length) gate.taken = steps[step];
      else if (stop < AT_ROUND) freeze();
      hasForked ||= (gate.taken & (gate.taken - 1)) !== 0;
      state.entries++;
      step++;
    }
    return gate;
  };
  const takes = (gate, round) => {
    if (!gate.isSteered) return true;
    if (round > 30 || !((gate.taken >> round) & 1)) return false;
    step = gate.step + 1;
    forget();
    return true;
  };
  const skips = (gate) => {
    const round = gate.round++;
    if (gate.isSteered && choosing === ONLY_ROUND) {
      gate.hasEnded = round > only;
      return round !== only;
    }
    burn();
    if (gate.isStop) {
      gate.hasEnded = round >= count;
      if (gate.hasEnded) freeze();
      forget();
    }
    return gate.hasEnded || !takes(gate, round);
  };
  const jump = (gate) => (gate.round = gate.isSteered && choosing === ONLY_ROUND ? only : 0);
  const shown = (value) => {
    try {
      return String(JSON.stringify(value));
    } catch {
      return "undefined";
    }
  };
  const tracks = (gate) => gate.isSteered && choosing === BY_VALUE;
  // Whichever value is new belongs to the item that was last taken.
  const track = (gate) => {
    const times = (list, key) => list.filter((other) => other === key).length;
    for (const key of keys) if (times(keys, key) > times(earlier, key)) held[last] = key;
    if (gate.step === 0) held = Array(32).fill(keys[0]);
    last = 31 - Math.clz32(gate.taken);
    gate.taken = keys.includes(held[last]) ? 1 << keys.indexOf(held[last]) : 0;
    [earlier, keys] = [keys, []];
  };
  const each = (place, list) => ({
    forEach(action) {
      const gate = enter(place);
      if (tracks(gate)) {
        list.forEach((item) => keys.push(shown(item)));
        track(gate);
      }
      list.forEach((...given) => skips(gate) || action(...given));
    },
  });
  const test = (place, holds) => {
    burn();
    const kind = place === stopPlace ? stop : 0;
    if (kind % 2) ending ??= !holds;
    if (kind === AT_STEP ? step >= count : kind === AT_TEST && tests++ === count) {
      freeze();
      return ending;
    }
    if (kind === AT_TEST) forget();
    note(place, holds ? "+" : "-", holds ? "+" : "-");
    return holds;
  };
  const see = (place, value) => {
    const text = watches ? shown(value) : "undefined";
    if (text !== "undefined" && text.length <= 32) note(place, "", text);
  };
  const [ends, key] = [(gate) => gate.hasEnded, (item) => keys.push(shown(item))];
  const calls = { burn, enter, takes, skips, jump, ends, tracks, key, track, each, test, see };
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
    const fields = ["@yut", state.fuel < 0 ? 2 : status, state.entries, output, line, error];
    const flat = (field) => String(field).replace(/[\t\r]/g, " ").replaceAll("\n", "\\n");
    require("fs").writeSync(1, `${[...fields, ...state.events.values()].map(flat).join("\t")}\n`);
  }
}
