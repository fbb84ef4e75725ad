import { html, nothing } from "lit-html";
import type { Model } from "../model/model.js";
import { words } from "../words/element.js";

/** Stands in for what a panel holds back, until the game is assisted. */
export function spoilerNotice(model: Model): unknown {
  if (model.can.showSolution) return nothing;
  if (!model.can.useSolver) return html`<p class="spoiler minor">${words.panels.exercise}</p>`;
  return html`<div class="spoiler">
    <p class="minor">${words.panels.hidden}</p>
    <button @click=${() => model.timeline.showSolution()}>${words.panels.show}</button>
  </div>`;
}
