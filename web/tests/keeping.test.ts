// A learner's code is never lost, whatever they do with tabs.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import type { Page } from "playwright-core";

import { code, paste, read, startSite } from "./site";

const site = await startSite();
after(site.close);

const MINE = read("docs/wrong-example.py");

async function newTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(site.url);
  return tab;
}

/** The entries of "Earlier code", once there are `count` of them. */
async function earlier(page: Page, count: number): Promise<string[]> {
  await page.waitForFunction(
    (wanted) => document.querySelectorAll("#earlier option").length === wanted + 1,
    count,
  );
  return (await page.locator("#earlier option").allTextContents()).slice(1);
}

test("typing in two tabs by turns sets nothing aside, and a closed tab's code is kept", async () => {
  const { page, leave } = await site.visit();
  await paste(page, MINE, "py");
  await page.click("#example");
  await page.getByText("is kept under “Earlier code”").waitFor();
  const other = await newTab(page);
  for (let round = 0; round < 14; round++) {
    await page.press(".cm-content", "a");
    await other.press(".cm-content", "b");
  }
  assert.equal(await page.isVisible("#set-aside"), false);
  for (const tab of [page, other]) await earlier(tab, 1);
  const theirs = await code(other);
  await other.close();
  await page.press(".cm-content", "a");
  await page.reload();
  await earlier(page, 2);
  await page.selectOption("#earlier", { index: 2 });
  assert.equal(await code(page), MINE);
  await earlier(page, 2);
  await page.selectOption("#earlier", { index: 2 });
  assert.equal(await code(page), theirs);
  await leave();
});

test("code and its language stay together", async () => {
  const { page: last, leave } = await site.visit();
  await paste(last, MINE, "py");
  const page = await newTab(last);
  await last.close();
  const other = await newTab(page);
  await other.selectOption("#language", "cpp");
  await other.click("#example");
  await page.reload();
  assert.deepEqual([await code(page), await page.inputValue("#language")], [MINE, "py"]);
  await other.reload();
  assert.match(await code(other), /#include/);
  assert.equal(await other.inputValue("#language"), "cpp");
  assert.match((await earlier(other, 1)).join(), /\.py,/);
  await leave();
});

test("earlier programs of one length are told apart, and examples are not among them", async () => {
  const { page, leave } = await site.visit();
  for (const name of ["first", "second"]) {
    await paste(page, `${MINE}# ${name}`, "py");
    await page.click("#example");
  }
  const entries = await earlier(page, 2);
  assert.deepEqual(
    entries.map((entry) => entry.split(": ").at(-1)),
    ["# second", "# first"],
  );
  await leave();
});

test("all that the last release stored opens, and outlasts typing", async () => {
  const { page, leave } = await site.visit();
  await page.evaluate(() => {
    const programs = [{ text: "let old;", language: "js", time: 1 }];
    for (const [storage, stored] of [
      [localStorage, { code: "closed();", language: "c", earlier: JSON.stringify(programs) }],
      [sessionStorage, { code: "mine()", language: "py" }],
    ] as const) {
      for (const [key, value] of Object.entries(stored))
        storage.setItem(`yut ${location.pathname} ${key}`, value);
    }
  });
  await page.reload();
  assert.equal(await page.innerText(".cm-content"), "mine()");
  await page.press(".cm-content", "x");
  await page.reload();
  const entries = await earlier(page, 2);
  assert.match(entries.join("\n"), /\.c, 1 line: closed\(\);\n.*\.js, 1 line: let old;/);
  await leave();
});
