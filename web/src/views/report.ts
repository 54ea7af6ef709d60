// Shows a report as `yut check --html` does, with its styles kept apart from the page's.
import base from "../../../crates/report/src/draw/web/base.css?inline";
import board from "../../../crates/report/src/draw/web/board.css?inline";
import blocks from "../../../crates/report/src/web/document.css?inline";
import type { Localized } from "../../generated/judge";
import { draw } from "../dom";
import fitting from "../styles/report.css?inline";

const sheet = new CSSStyleSheet();
sheet.replaceSync(base + board + blocks + fitting);

export function showReport(host: HTMLElement, html: Localized): void {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  draw(root, html);
  host.hidden = false;
}
