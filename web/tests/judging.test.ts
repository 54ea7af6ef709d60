// The page and the command agree, in each language that the page runs.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { check, code, command, paste, read, repository, startSite } from "./site";

const site = await startSite();
const { page, faults } = await site.visit();
const scratch = mkdtempSync(join(tmpdir(), "yut-site-"));
after(async () => {
  await site.close();
  rmSync(scratch, { recursive: true });
});

const RIGHT = { js: "routes.js", py: "table.py", c: "table.c", cpp: "adjacency.cpp" };

for (const [language, name] of Object.entries(RIGHT)) {
  test(`${language}: a right program is accepted`, async () => {
    const path = `tests/programs/right/${name}`;
    await paste(page, read(path), language);
    const found = await check(page);
    assert.equal(found.verdict, "accepted");
    assert.deepEqual(found, await command(repository(path)));
    assert.deepEqual(faults, []);
  });

  test(`${language}: a wrong one gets the command's verdict, mistake and line`, async () => {
    await page.selectOption("#language", language);
    await page.click("#example");
    const path = join(scratch, `Main.${language}`);
    writeFileSync(path, await code(page));
    const found = await check(page);
    assert.equal(found.verdict, "wrong-answer");
    assert.deepEqual(found.mistakes, ["finish-blocks"]);
    assert.ok(found.line);
    assert.deepEqual(found, await command(path));
    assert.equal(await page.locator("#report figure svg").count(), 2);
    assert.deepEqual(faults, []);
  });
}

for (const language of ["js", "c"]) {
  test(`${language}: a repair is applied, undone, applied again and accepted`, async () => {
    await page.selectOption("#language", language);
    await page.click("#example");
    const wrong = await code(page);
    await check(page);
    await check(page, "#fix");
    assert.equal(await code(page), wrong);
    await page.click("#apply");
    assert.notEqual(await code(page), wrong);
    await page.click("#undo");
    assert.equal(await code(page), wrong);
    await page.click("#apply");
    assert.equal((await check(page, "#again")).verdict, "accepted");
    assert.deepEqual(faults, []);
  });
}

test("each runtime was fetched once, and is kept over a reload with the code", async () => {
  await paste(page, "print(1 +)", "py");
  await page.reload();
  assert.equal(await page.innerText(".cm-content"), "print(1 +)");
  assert.equal((await check(page)).verdict, "compile-error");
  const packs = site.served.flatMap((path) => /packs\/(\w+)/.exec(path)?.[1] ?? []);
  assert.deepEqual(packs, ["judge", "python", "clang"]);
});
