/** The whole page as one file. The build writes `index.html` with it, and Share writes its downloads. */

import type { Options } from "../api/options.js";
import { LOCALE } from "../words/language.js";
import { loadWords } from "../words/load.js";
import { pageWords } from "../words/page.js";

export interface PageContents {
  elementScript: string;
  learnScript: string;
  pageScript: string;
  styles: string;
  /** For a download that offers Write. */
  runtimeScript?: string;
  /** The puzzle that the page opens with. */
  options: Options;
  isScormPackage: boolean;
}

/** A tiny tower, so that the browser asks no server for an icon. */
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' stroke-width='4' stroke-linecap='round'%3E" +
  "%3Cpath d='M7 3h2' stroke='%23f5b942'/%3E%3Cpath d='M5 8h6' stroke='%23f48f62'/%3E%3Cpath d='M2 13h12' stroke='%23e57ba3'/%3E%3C/svg%3E";

/** For a browser that cannot even read the other scripts, so it is in the oldest JavaScript. */
const OLD_BROWSER_SCRIPT = `if (!window.customElements || !customElements.get("hanoi-tower"))
  document.querySelector("hanoi-tower").innerHTML = '<p class="notice" role="alert">${loadWords.oldBrowser}</p>';`;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function elementTag(options: Options): string {
  const attributes = Object.entries(options).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return `<hanoi-tower${attributes.join("")}></hanoi-tower>`;
}

/**
 * The page's script comes first, so that the element cannot start before it has the link's options. Until both scripts
 * have run there is nothing to show, and the `expect` link saves the browser from painting that. The lessons come last,
 * as text that nothing runs until they are opened.
 */
export function pageDocument(contents: PageContents): string {
  const { elementScript, learnScript, pageScript, styles, runtimeScript, options, isScormPackage } = contents;
  return `<!doctype html>
<html lang="${LOCALE}"${isScormPackage ? " data-scorm" : ""}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${pageWords.title}</title>
<link rel="icon" href="${ICON}">
<link rel="expect" href="#end" blocking="render">
<style id="page-styles">${styles}</style>
</head>
<body data-theme="auto">
<main>
<h1 class="unseen">${pageWords.title}</h1>
<noscript><p class="notice">${pageWords.noScript}</p></noscript>
${elementTag(options)}
</main>
<script id="page-script">${pageScript}</script>
<script id="element-script">${elementScript}</script>
<script id="end">${OLD_BROWSER_SCRIPT}</script>
<script id="learn-script" type="text/plain">${learnScript}</script>
${runtimeScript ? `<script>${runtimeScript}</script>\n` : ""}</body>
</html>
`;
}

/** One of the parts that `pageDocument` wrote, read back from the page. */
export const sourceOf = (id: string): string => document.getElementById(id)?.textContent ?? "";
