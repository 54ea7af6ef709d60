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

for (const [language, name] of Object.entries({ c: "pruned.c", cpp: "adjacency.cpp" })) {
  test(`${language}: a right program is accepted`, async () => {
    await paste(page, read(`tests/programs/right/${name}`), language);
    assert.deepEqual(await check(page), { verdict: "accepted", faults: [] });
    assert.deepEqual(faults, []);
  });
}

test("a script that tries every play is right so far, and then accepted", async () => {
  await paste(page, read("tests/programs/right/routes.js"), "js");
  const early = page.locator("#report").getByText("right so far").waitFor();
  const [found] = await Promise.all([check(page), early]);
  assert.deepEqual(found, { verdict: "accepted", faults: [] });
});

const DRAFTS = ["drafts/three-faults.cpp", "drafts/finish-scores-99.py", "slip/undo.py"];
for (const name of DRAFTS) {
  test(`${name} gets the command's verdict, faults and lines`, async () => {
    await paste(page, read(`tests/programs/${name}`), name.split(".")[1]);
    assert.deepEqual(await check(page), await command(repository(`tests/programs/${name}`)));
    assert.deepEqual(faults, []);
  });
}

for (const language of ["js", "py", "c"]) {
  test(`${language}: the example gets the command's fault, and can be stepped through`, async () => {
    await page.selectOption("#language", language);
    await page.click("#example");
    const path = join(scratch, `Main.${language}`);
    writeFileSync(path, await code(page));
    const found = await check(page);
    assert.match(found.faults.join(), /^finish-blocks:\d+$/);
    assert.deepEqual(found, await command(path));
    await page
      .locator(`.cm-lintRange-error.line-${found.faults[0]?.split(":")[1]}`)
      .first()
      .waitFor();
    await page.click("#walk-faults button");
    await page.locator("#walk-turn").getByText("drops the play").waitFor();
    await page.keyboard.press("Enter");
    await page.locator("#walk-turn h2.good").waitFor();
    assert.deepEqual(faults, []);
  });
}

test("typing at the end of a marked line begins a new one", async () => {
  await paste(page, read("docs/wrong-example.py"), "py");
  await check(page);
  await page.locator(".cm-lintRange-error").first().click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.type("if cur == 32: continue");
  assert.match(await code(page), /cur = horses\[i\]\n +if cur == 32: continue\n/);
  await paste(page, read("docs/wrong-example.py").replace("== 10", "== 9"), "py");
  await check(page);
  await page.locator("#report").getByText("new since the last check").first().waitFor();
});

test("another program is not compared with the last", async () => {
  await paste(page, read("tests/programs/drafts/finish-scores-99.py"), "py");
  assert.equal((await check(page)).verdict, "wrong-answer");
  await paste(page, read("docs/wrong-example.py"), "py");
  await check(page);
  assert.equal(
    await page
      .locator("#report")
      .getByText(/last edit|last check/)
      .count(),
    0,
  );
});

test("a board that looks right is not drawn twice, and a short play is walked and linked", async () => {
  await paste(page, read("docs/wrong-example.py"), "py");
  await check(page);
  await page.getByRole("button", { name: "The play of the fault" }).click();
  await page.locator("#walk-turn").getByText("would look like the real one").waitFor();
  assert.equal(await page.locator("#result .boards").count(), 0);
  await page.fill("#walk-dice", "2 3 4");
  await page.fill("#walk-pieces", "1 2 1");
  await page.press("#walk-pieces", "Enter");
  await page.locator("#walk-turn h2.good").getByText("Turn 3").waitFor();
  assert.equal(await page.getAttribute("#replay", "href"), "#play?dice=2+3+4+1+1+1+1+1+1+1");
});

test("a slip's variable is underlined, a lead is not, and each fault has its button", async () => {
  await paste(page, read("tests/programs/claims/shallow-copy.py"), "py");
  await check(page);
  const [tested, lead] = [
    page.locator(".cm-lintRange-error"),
    page.locator(".cm-lintRange-warning"),
  ];
  assert.equal((await tested.allInnerTexts()).join(""), "horses[:]");
  const underline = (mark: Element) => getComputedStyle(mark).textDecorationLine;
  assert.equal(await tested.first().evaluate(underline), "underline");
  assert.equal(await lead.first().evaluate(underline), "none");
  await lead.first().hover();
  await page.locator(".cm-tooltip").getByText("Only a lead").waitFor();

  const card = page.locator("#report .mistake");
  for (const number of [1, 2]) {
    await page.getByRole("button", { name: `fault ${number}` }).click();
    await page.locator('#result[aria-busy="false"] #walk-turn').waitFor();
    const account = await card.filter({ hasText: `Fault ${number}` }).innerText();
    assert.ok(account.includes(`dice ${await page.inputValue("#walk-dice")},`), account);
    assert.ok(account.includes(`pieces ${await page.inputValue("#walk-pieces")}`), account);
  }
});

test("a repair is applied, and can be undone after typing and after another check", async () => {
  await page.selectOption("#language", "c");
  await page.click("#example");
  const wrong = await code(page);
  await check(page);
  const unproved = page.locator("#unproved").getByText("not proved yet").waitFor();
  await Promise.all([check(page, "#fix"), unproved]);
  assert.equal(await page.isVisible("#unproved"), false);
  assert.equal(await code(page), wrong);
  await page.dblclick("#apply");
  assert.notEqual(await code(page), wrong);
  await page.press(".cm-content", "x");
  await page.keyboard.press("Backspace");
  assert.equal((await check(page, "#again")).verdict, "accepted");
  await page.click("#undo");
  assert.equal(await code(page), wrong);
  assert.deepEqual(faults, []);
});

test("each runtime was fetched once, and is kept over a reload with the code", async () => {
  await paste(page, "print(1 +)", "py");
  await page.reload();
  assert.equal(await page.innerText(".cm-content"), "print(1 +)");
  assert.equal((await check(page)).verdict, "compile-error");
  const packs = site.served.flatMap((path) => /packs\/(\w+)/.exec(path)?.[1] ?? []);
  assert.deepEqual(packs.sort(), ["clang", "judge", "python"]);
  assert.equal(await page.isVisible("#cost"), false);
});
