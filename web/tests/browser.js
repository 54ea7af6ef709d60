// Starts the Chromium that is installed: $CHROMIUM, or else the one on PATH.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("no chromium on PATH; run scripts/install-tools.sh");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
