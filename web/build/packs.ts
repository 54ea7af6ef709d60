// Joins each runtime's files into one, compressed already, since a plain server compresses nothing.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";

const CLANG = "node_modules/@yowasp/clang/gen";
const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

const PACKS = {
  judge: ["generated/judge_bg.wasm"],
  python: PYODIDE.map((name) => `node_modules/pyodide/${name}`),
  clang: readdirSync(CLANG).map((name) => `${CLANG}/${name}`),
};

function writePack(site: string, name: string, sources: string[]) {
  const joined = Buffer.concat(sources.map((source) => readFileSync(source)));
  // Not `.gz`, which some servers would have the browser unpack.
  const path = `packs/${name}-${createHash("sha256").update(joined).digest("hex").slice(0, 12)}.bin`;
  if (!existsSync(`${site}/${path}`)) {
    writeFileSync(`${site}/packs/unfinished`, gzipSync(joined));
    renameSync(`${site}/packs/unfinished`, `${site}/${path}`);
  }
  const files = Object.fromEntries(
    sources.map((source) => [basename(source), statSync(source).size]),
  );
  return { path, size: statSync(`${site}/${path}`).size, files };
}

/** Returns each pack's path in the site, its size, and the sizes of its files in their order. */
export function writePacks(site: string) {
  mkdirSync(`${site}/packs`, { recursive: true });
  const packs = Object.entries(PACKS).map(
    ([name, sources]) => [name, writePack(site, name, sources)] as const,
  );
  for (const file of readdirSync(`${site}/packs`)) {
    if (packs.every(([, { path }]) => path !== `packs/${file}`)) rmSync(`${site}/packs/${file}`);
  }
  return Object.fromEntries(packs);
}
