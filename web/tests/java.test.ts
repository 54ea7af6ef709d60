// Java's round trip: the file is saved, run with the JDK that is installed, and its output pasted.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { check, code, command, output, paste, startSite } from "./site";

const site = await startSite();
const { page, faults } = await site.visit();
const scratch = mkdtempSync(join(tmpdir(), "yut-java-"));
after(async () => {
  await site.close();
  rmSync(scratch, { recursive: true });
  assert.deepEqual(faults, []);
});

async function runFile(): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#java-save")]);
  const path = join(scratch, download.suggestedFilename());
  await download.saveAs(path);
  return output("java", [path]);
}

async function bringBack(printed: string) {
  await page.fill("#printed", printed);
  const found = await check(page, "#java .primary");
  const shown = page.locator("#report > *, #check-status, #java-line").filter({ visible: true });
  return { ...found, said: (await shown.allInnerTexts()).join("\n") };
}

async function judge(text: string) {
  await paste(page, text, "java");
  await page.click("#run");
  return bringBack(await runFile());
}

function edited(text: string, old: string, replacement: string): string {
  assert.ok(text.includes(old), old);
  return text.replace(old, replacement);
}

const lineOf = (text: string, part: string) => text.split(part)[0]?.split("\n").length;

await page.selectOption("#language", "java");
await page.click("#example");
const EXAMPLE = await code(page);
const RIGHT = edited(EXAMPLE, "if (isTaken(there))", "if (there != FINISH && isTaken(there))");
const PRINT = "System.out.println(search(0));";

test("the steps stay over a reload, go with the language, and have an example", async () => {
  await page.reload();
  await page.locator("#java").waitFor();
  assert.equal(await page.inputValue("#language"), "java");
  await page.selectOption("#language", "py");
  assert.equal(await page.isVisible("#java"), false);
  await page.selectOption("#language", "java");
  const { verdict, faults, said } = await bringBack(await runFile());
  assert.deepEqual([verdict, faults], ["wrong-answer", ["finish-blocks:"]]);
  assert.match(said, /For the faulty line.*zip file.*yut check Main\.java/s);
  assert.doesNotMatch(said, /confined|steer/);
});

test("a compiler's error is shown at the learner's line", async () => {
  const [declaration, best] = ["pieces = new int[PIECES]", "int best = 0;"];
  for (const [old, replacement, words] of [
    [`${declaration};`, declaration, /';' expected/],
    [best, 'int best = "말";', /incompatible types.*"말"/s],
  ] as const) {
    const { verdict, said } = await judge(edited(RIGHT, old, replacement));
    assert.equal(verdict, "compile-error");
    assert.match(said, words);
    assert.ok(said.includes(`Main.java:${lineOf(RIGHT, old)}:`), said);
    await page
      .locator(`.cm-lintRange.line-${lineOf(RIGHT, old)}`)
      .first()
      .waitFor();
  }
});

test("a right program in a package, which prints from a thread, is accepted", async () => {
  const threaded = edited(RIGHT, PRINT, "new Thread(() -> System.out.println(search(0))).start();");
  const { verdict, said } = await judge(`package 윷놀이; // "\\ \t\n${threaded}`);
  assert.equal(verdict, "accepted", said);
  assert.match(said, /Right on 100 more too/);
});

test("one mistake is named from the answers, and no line is guessed", async () => {
  for (const [old, replacement, kind] of [
    ["turn == TURNS", "turn == TURNS - 1", "wrong-count"],
    ["pieces[i] = here;", "", "not-restored"],
  ] as const) {
    const { faults, said } = await judge(edited(RIGHT, old, replacement));
    assert.deepEqual(faults, [`${kind}:`], said);
  }
});

test("a program that reads a fixed file gets the command's verdict and words", async () => {
  const opening =
    'main(String[] args) throws Exception {\nSystem.setIn(new java.io.FileInputStream("res/input.txt"));';
  const text = edited(RIGHT, "main(String[] args) {", opening);
  const path = join(scratch, "Main.java");
  writeFileSync(path, text);
  const { verdict, said } = await judge(text);
  assert.equal(verdict, (await command(path, ["--quick"])).verdict);
  assert.match(said, /res\/input\.txt/);
});

test("a crash has its line, and an exit, a hang and a lack are told apart", async () => {
  const crash = await judge(edited(RIGHT, "i < TURNS", "i <= TURNS"));
  assert.equal(crash.verdict, "runtime-error");
  assert.match(crash.faults.join(), new RegExp(`^other:${lineOf(RIGHT, "i < TURNS")}\\b`));
  const exit = "if (java.util.Arrays.stream(dice).allMatch(die -> die == 5)) System.exit(3);";
  for (const [statement, verdict, words] of [
    [`${PRINT} ${exit}`, "runtime-error", /exit status 3/],
    ["while (true);", "time-limit", /more than 5/],
    ["new java.io.FileWriter(java.io.FileDescriptor.out);", "", /No verdict.*FileDescriptor/],
  ] as const) {
    const found = await judge(edited(RIGHT, PRINT, statement));
    assert.equal(found.verdict, verdict, found.said);
    assert.match(found.said, words);
  }
});

test("the file holds the code as it is now, and only its whole output is taken", async () => {
  await paste(page, "class Main { int a }", "java");
  await page.click("#run");
  const before = await runFile();
  await page.press(".cm-content", "ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  assert.match((await bringBack(before)).said, /other code/);
  const now = await runFile();
  assert.match((await bringBack(now.replace("yut-end", ""))).said, /run to its end/);
  assert.match((await bringBack(now.replace(/.{8}\r\n/, ""))).said, /changed or lost/);
  assert.match((await bringBack(`${before}> java\n${now}Done.`)).said, /Main\.java:2:/);
});
