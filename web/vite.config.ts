import { readdirSync, readFileSync } from "node:fs";

import license from "rollup-plugin-license";
import { defineConfig, type Plugin } from "vite";

/** Of the npm packages in the page and in its workers, each of which is a build of its own. */
const bundled = new Set<string>();
const gatherLicences = () =>
  license({ thirdParty: (found) => found.forEach((work) => bundled.add(work.text())) }) as Plugin;

const writeLicences: Plugin = {
  name: "licences",
  generateBundle() {
    // The runtimes come whole, and their packages leave out the texts of what is compiled into them.
    const runtimes = readdirSync("licences").map((name) => `licences/${name}`);
    const files = ["../LICENSE-MIT", ...runtimes, "generated/crates.yaml"];
    const texts = [...bundled, ...files.map((path) => readFileSync(path, "utf8"))];
    // The mark tells a browser the encoding, which a plain server does not.
    const source = `\uFEFF${texts.join(`\n${"=".repeat(80)}\n`)}`;
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  plugins: [gatherLicences(), writeLicences],
  worker: { plugins: () => [gatherLicences()] },
  build: {
    target: "es2022",
    chunkSizeWarningLimit: 1000,
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false } },
    reportCompressedSize: false,
  },
  preview: { host: "127.0.0.1", port: 8017 },
});
