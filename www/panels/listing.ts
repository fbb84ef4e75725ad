import { html, nothing, type TemplateResult } from "lit-html";
import type { Lines, Listing } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { words } from "../words/element.js";
import { coloured } from "./coloured.js";

const text = words.recursion;

/** The whole code, with the running line marked. */
export function code({ lines }: Frozen<Pick<Listing, "lines">>, current?: Lines): TemplateResult {
  const line = (source: string, index: number): TemplateResult => {
    const isCurrent = current && index + 1 >= current.first && index + 1 <= current.last;
    return html`<span aria-current=${isCurrent ? "step" : nothing}>${coloured(source)}${"\n"}</span>`;
  };
  return html`<pre class="code listing" role="group" aria-label=${text.code}><code>${lines.map(line)}</code></pre>`;
}
