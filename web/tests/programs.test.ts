// Programs that misbehave, and programs that lean on what a browser lacks.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { check, paste, read, startSite } from "./site";

const site = await startSite();
const { page, faults } = await site.visit();
after(site.close);

/** Pastes and checks a program, and returns all that the page then says. */
async function judge(language: string, text: string) {
  await paste(page, text, language);
  const { verdict } = await check(page);
  const shown = page.locator("#report > *, #check-status, #caveat").filter({ visible: true });
  return { verdict, said: (await shown.allInnerTexts()).join("\n") };
}

const c = (body: string) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main() {\n${body}\n}`;

const ENDINGS: [what: string, language: string, text: string, verdict: string, said?: RegExp][] = [
  ["a hang", "c", c("for (volatile int i = 0; ; i++);"), "time-limit", /browser is slower/],
  ["a loop with no effect", "cpp", read("tests/programs/drafts/endless.cpp"), "time-limit"],
  ["a flood", "c", c('for (;;) printf("%999d", 1);'), "output-limit"],
  ["a leak", "c", c("for (;;) { char *volatile p = malloc(1 << 24); *p = 1; }"), "memory-limit"],
  ["a division by zero", "c", c("volatile int z = 0; return 7 / z;"), "runtime-error", /zero/],
  [
    "an overrun",
    "c",
    c("int a[3]; volatile int i = 5; a[i] = 1; return 1;"),
    "runtime-error",
    /index 5 out of bounds/,
  ],
  ["a typo", "c", c("int x = 1"), "compile-error", /Main\.c:5/],
  ["a flood", "js", 'for (;;) console.log("x".repeat(999));', "output-limit"],
  ["a late error", "js", "\nPromise.resolve().then(() => null.x);", "runtime-error", /Main\.js:2/],
  ["a typo", "js", "let x;\nlet x;", "compile-error", /Main\.js:2/],
  ["a flood", "py", 'while True: print("x" * 9999)', "output-limit"],
  ["a leak", "py", "a = []\nwhile True: a.append(bytearray(1 << 26))", "memory-limit"],
  ["a bad index", "py", "\n[][0]", "runtime-error", /"Main\.py", line 2/],
];

for (const [what, language, text, verdict, said = /./] of ENDINGS) {
  test(`${language}: ${what} is a ${verdict}`, async () => {
    const found = await judge(language, text);
    assert.equal(found.verdict, verdict, found.said);
    assert.match(found.said, said);
    assert.deepEqual(faults, []);
  });
}

/** Each prints how many dice it read, and then a word, so that no diagnosis follows. */
const READERS: [how: string, language: string, text: string][] = [
  [
    "readline",
    "js",
    'let n; require("readline").createInterface({ input: process.stdin }).on("line", (l) => (n = l.split(" ").length)).on("close", () => { console.log(n === 10 && "ten"); process.exit(); });',
  ],
  [
    "a stream",
    "js",
    'let s = ""; process.stdin.on("data", (d) => (s += d)); process.stdin.on("end", () => process.stdout.write(s.split(" ").length === 10 && "ten"));',
  ],
  [
    "a module",
    "js",
    'import { createInterface } from "node:readline";\nfor await (const l of createInterface({ input: process.stdin })) console.log(l.split(" ").length === 10 && "ten");',
  ],
  ["open(0)", "py", 'print(len(open(0).read().split()) == 10 and "ten")'],
  [
    "a fixed file",
    "py",
    'import sys\nsys.stdin = open("input.txt")\nprint(len(input().split()) == 10 and "ten")',
  ],
  [
    "a thread",
    "py",
    'import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(len(input().split()) == 10 and "ten")).start()',
  ],
  [
    "a fixed file and longs",
    "c",
    c(
      'freopen("input.txt", "r", stdin); long die, bits = 0;\nfor (int i = 30; scanf("%ld", &die) == 1; i++) bits |= 1L << i;\nif (__builtin_popcountl(bits) == 10 && bits >> 39) puts("ten"); system("pause");',
    ),
  ],
];

for (const [how, language, text] of READERS) {
  test(`${language}: the input is read through ${how}`, async () => {
    assert.match((await judge(language, text)).said, /^ten$/m);
    assert.deepEqual(faults, []);
  });
}

test("what the browser lacks is no fault of the program's", async () => {
  for (const [language, text, said] of [
    ["cpp", "int main() { try { throw 1; } catch (int) {} }", /No verdict.*exception/],
    ["js", 'require("child_process");', /No verdict.*child_process/],
  ] as const) {
    const found = await judge(language, text);
    assert.equal(found.verdict, "");
    assert.match(found.said, said);
  }
});

test("Stop ends a hang, and the next check works", async () => {
  await paste(page, "for (;;);", "js");
  await page.click("#run");
  await page.getByText("Running the tests").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  assert.equal(await page.innerText("#check-status"), "Stopped.");
  assert.equal(await page.getAttribute("#result", "aria-busy"), "false");
  assert.equal((await judge("js", "throw 1")).verdict, "runtime-error");
  assert.deepEqual(faults, []);
});

test("a program's output stays text", async () => {
  const markup = "<img src=x onerror=alert()>";
  assert.ok((await judge("js", `console.log("${markup}")`)).said.includes(markup));
  assert.equal(await page.locator("#result img").count(), 0);
});

test("a program reaches neither the site nor its storage", async () => {
  const address = `${site.url}probe`;
  const text = `for (const attempt of [() => fetch("${address}"), () => importScripts("${address}"), () => indexedDB.open("x"), () => localStorage, () => parent])
    try { await attempt(); console.log("open"); } catch { process.stdout.write("shut "); }`;
  assert.match((await judge("js", text)).said, /^shut shut shut shut shut$/m);
  assert.ok(site.served.every((path) => !path.endsWith("probe")));
});
