// `generate.ts [GAME]` makes what the page is built from, once the judge is in generated/.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { initSync, type Localized, Session } from "../generated/judge.js";

import { writePacks } from "./packs";

function problem(path?: string) {
  initSync({ module: readFileSync("generated/judge_bg.wasm") });
  try {
    return new Session(path ? readFileSync(path) : undefined).problem();
  } catch (error) {
    console.error(`${path}: ${(error as Partial<Localized>).en ?? String(error)}`);
    process.exit(2);
  }
}

mkdirSync("generated/public", { recursive: true });
writeFileSync("generated/game.json", JSON.stringify(problem(process.argv[2])));
writeFileSync("generated/packs.json", JSON.stringify(writePacks("generated/public")));
