// The licences of all that the site carries: our own code, crates, npm packages and runtimes.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

interface Work {
  title: string;
  folder: string;
}

interface Crate {
  name: string;
  version: string;
  license: string;
  manifest_path: string;
}

const read = (path: string) => readFileSync(path, "utf8").trim();
const cargo = (...words: string[]) =>
  execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: 1 << 26 });

function crates(): Work[] {
  const target = "wasm32-unknown-unknown";
  const linked = cargo(
    "tree",
    "-p",
    "judge",
    "--target",
    target,
    "-e",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", target),
  ) as { packages: Crate[] };
  return packages
    .filter(({ name, version }) => name !== "judge" && names.has(`${name} v${version}`))
    .map((it) => ({
      title: `${it.name} ${it.version} (${it.license})`,
      folder: dirname(it.manifest_path),
    }));
}

function packages(): Work[] {
  type Lock = { packages: Record<string, { dev?: boolean; version: string; license: string }> };
  return Object.entries((JSON.parse(read("package-lock.json")) as Lock).packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, it]) => ({
      title: `${folder.replace("node_modules/", "")} ${it.version} (${it.license})`,
      folder,
    }));
}

/** A text that several works share stands once, under all of their names. */
export function licences(): string {
  const titles = new Map<string, string[]>();
  const add = (text: string, title: string) =>
    titles.set(text, [...(titles.get(text) ?? []), title]);
  for (const { title, folder } of [...crates(), ...packages()]) {
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (it) => it.isFile() && /^(licen[cs]e|copying|notice)/i.test(it.name),
    );
    for (const { name } of files) add(read(`${folder}/${name}`), title);
    if (files.length === 0)
      add(
        "These packages hold no licence file. The terms that they name stand elsewhere in this one.",
        title,
      );
  }
  // What is compiled into the runtimes, whose packages leave the texts out. Each begins with its title.
  for (const name of readdirSync("licences")) {
    const [title = "", ...lines] = read(`licences/${name}`).split("\n");
    add(lines.join("\n").trim(), title);
  }
  const rule = "=".repeat(80);
  // The mark tells a browser the encoding, which a plain server does not.
  return `\uFEFF${[...titles].map(([text, names]) => [rule, ...names, rule, "", text, ""].join("\n")).join("\n")}`;
}
