// Times a wrong Python program in the page, once its runtime is loaded, against `yut check` under CPython.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { check, code, command, startSite } from "./site";

const ROUNDS = 3;
const TARGET = 3;

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const started = performance.now();
  return [await work(), (performance.now() - started) / 1000];
}

const site = await startSite();
const scratch = mkdtempSync(join(tmpdir(), "yut-site-"));
try {
  const { page } = await site.visit();
  await page.selectOption("#language", "py");
  const [, cold] = await timed(() => check(page, "#try"));
  console.log(`first check, with loading: ${cold.toFixed(1)} s`);
  const path = join(scratch, "Main.py");
  writeFileSync(path, await code(page));

  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [inPage, pageTime] = await timed(() => check(page));
    const [byCommand, commandTime] = await timed(() => command(path));
    assert.deepEqual(inPage, byCommand);
    console.log(`page ${pageTime.toFixed(1)} s, command ${commandTime.toFixed(1)} s`);
    ratios.push(pageTime / commandTime);
  }
  const median = ratios.sort((a, b) => a - b)[ROUNDS >> 1] as number;
  console.log(`median ratio ${median.toFixed(2)} (target: at most ${TARGET})`);
  process.exitCode = median <= TARGET ? 0 : 1;
} finally {
  await site.close();
  rmSync(scratch, { recursive: true });
}
