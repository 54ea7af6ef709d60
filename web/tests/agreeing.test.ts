// The page and the command find the same in drafts of every shape that the page runs.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { check, command, output, paste, read, startSite } from "./site";

interface Planted {
  program: string;
  what: string;
  old: string;
  new: string;
}

const FOLDER = "tests/programs/planted";
const TOML_TO_JSON = "import json, sys, tomllib; print(json.dumps(tomllib.load(sys.stdin.buffer)))";
/** With this fault the answers depend on the order of pointers, which each build has its own way. */
const UNREPEATABLE = "the pieces are copied once per state";
const listed = await output("python3", ["-c", TOML_TO_JSON], read(`${FOLDER}/faults.toml`));
const { fault: planted } = JSON.parse(listed) as { fault: Planted[] };
const programs = [...new Set(planted.map(({ program }) => program))];

const site = await startSite();
const { page, faults } = await site.visit();
const scratch = mkdtempSync(join(tmpdir(), "yut-site-"));
after(async () => {
  await site.close();
  rmSync(scratch, { recursive: true });
});

for (const [index, program] of programs.filter((name) => !name.endsWith(".java")).entries()) {
  const own = planted.filter(
    (fault) => fault.program === program && !fault.what.startsWith(UNREPEATABLE),
  );
  const fault = own[index % own.length] as Planted;
  test(`${program}: ${fault.what}`, async () => {
    const text = read(`${FOLDER}/${program}`).replace(fault.old, () => fault.new);
    writeFileSync(join(scratch, program), text);
    await paste(page, text, program.split(".")[1]);
    const found = await check(page);
    assert.notEqual(found.verdict, "accepted");
    assert.deepEqual(found, await command(join(scratch, program)));
    assert.deepEqual(faults, []);
  });
}
