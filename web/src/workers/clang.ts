// Compiles C and C++ to WebAssembly.
import type * as Clang from "@yowasp/clang";

import { HOSTED, WRAPPED } from "./hosted";
import { importFile, serve, serveFiles } from "./serve";
import { Streams } from "./streams";

/** GCC, which judges use, only warns of these. */
const FORGIVEN = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "return-mismatch",
  "c++11-narrowing",
  "register",
  "reserved-user-defined-literal",
  "return-type",
];

const FLAGS = [
  "-ferror-limit=0",
  // GCC keeps a loop that never ends, even if it has no effect.
  "-fno-finite-loops",
  ...FORGIVEN.map((warning) => `-Wno-error=${warning}`),
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-lwasi-emulated-process-clocks",
  // With the stack lowest in memory, overflowing it traps instead of overwriting the data.
  `-Wl,--stack-first,-z,stack-size=${64 << 20},--strip-all,--allow-undefined-file=hosted.txt`,
  ...WRAPPED.map((name) => `-Wl,--wrap=${name}`),
];

/** The driver knows that there is no sanitizer's runtime here; checks.h stands in for it. */
const INSPECTION = [
  "-O1",
  "-Wall",
  "-Wextra",
  "-include",
  "checks.h",
  "-Xclang",
  "-fsanitize=array-bounds,null,integer-divide-by-zero,return",
  "-Xclang",
  "-fsanitize-recover=array-bounds,null,integer-divide-by-zero",
];

let clang: typeof Clang;

function tree(files: [path: string, text: string][]): Clang.Tree {
  const root: Clang.Tree = {};
  for (const [path, text] of files) {
    const names = path.split("/");
    const name = names.pop() as string;
    names.reduce((folder, next) => (folder[next] ??= {}) as Clang.Tree, root)[name] = text;
  }
  return root;
}

serve({
  async start(files) {
    serveFiles(files);
    clang = await importFile(files, "bundle.js");
    await clang.runLLVM(undefined, {}, { fetchProgress: () => undefined });
  },

  async build({ language, purpose, fileName, text, headers, flags }) {
    const streams = new Streams();
    const collect = (bytes: Uint8Array | null) => streams.complain(bytes ?? "");
    const words = [
      fileName,
      "-o",
      "main.wasm",
      ...flags,
      ...FLAGS,
      ...(purpose === "inspection" ? INSPECTION : []),
      ...(purpose === "steered" ? ["-O0", "-w"] : []),
    ];
    const files = tree([[fileName, text], ["hosted.txt", HOSTED.join("\n")], ...headers]);
    try {
      const compile = clang.commands[language === "c" ? "clang" : "clang++"];
      const made = await compile(words, files, {
        stdout: collect,
        stderr: collect,
        decodeASCII: false,
      });
      return { executable: made?.["main.wasm"] as Uint8Array<ArrayBuffer>, said: streams.stderr };
    } catch (error) {
      if (error instanceof clang.Exit) return { said: streams.stderr };
      throw error;
    }
  },
});
