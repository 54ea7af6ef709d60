// Checks JavaScript's syntax, and turns a module into a script that `require`s what it imported.
import { type ImportDeclaration, parse, type Program } from "acorn";

import { serve } from "./serve";

type Flaw = SyntaxError & { pos: number; loc: { line: number; column: number } };

function attempt(text: string, sourceType: "commonjs" | "module"): Program | Flaw {
  try {
    return parse(text, { ecmaVersion: "latest", sourceType });
  } catch (error) {
    return error as Flaw;
  }
}

function requirement({ source, specifiers }: ImportDeclaration): string {
  const each = specifiers.map((specifier) => {
    const name =
      specifier.type === "ImportSpecifier" &&
      ("name" in specifier.imported ? specifier.imported.name : specifier.imported.value);
    const part = name && name !== "default" ? `[${JSON.stringify(name)}]` : "";
    return `const ${specifier.local.name} = require(${source.raw})${part};`;
  });
  return each.join("");
}

/** Keeps every line where it was. */
function withoutImports(text: string, module: Program): string {
  let prelude = '"use strict";';
  for (const node of module.body) {
    if (node.type === "ImportDeclaration") prelude += requirement(node);
    const isExport =
      node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration";
    if (!isExport && node.type !== "ImportDeclaration") continue;
    const end = (isExport && node.declaration?.start) || node.end;
    text =
      text.slice(0, node.start) + text.slice(node.start, end).replace(/./g, " ") + text.slice(end);
  }
  // In a block of its own, a module may declare `require` or `process` again.
  return `${prelude.replaceAll("require(", "arguments[0](")}{${text}\n}`;
}

serve({
  start() {},

  build({ fileName, text: written }) {
    const text = written.replace(/^#!/, "//");
    const script = attempt(text, "commonjs");
    if (!(script instanceof Error)) return { executable: text, said: "" };
    const module = attempt(text, "module");
    if (!(module instanceof Error)) return { executable: withoutImports(text, module), said: "" };
    const { loc, message } = module.pos > script.pos ? module : script;
    const lines = [
      `${fileName}:${loc.line}`,
      text.split("\n")[loc.line - 1],
      `${" ".repeat(loc.column)}^`,
    ];
    return { said: [...lines, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`].join("\n") };
  },
});
