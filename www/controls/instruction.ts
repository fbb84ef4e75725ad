import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Model } from "../model/model.js";
import { words } from "../words/element.js";

/** The headline and the status. A screen reader hears the headline only when it is news. */
export function instruction({ status, timeline, can, setup }: Model): TemplateResult {
  const headline = html`<strong class="headline">${timeline.headline}<span>. </span></strong>`;
  const { tone } = status;
  return html`<div class=${can.showControls ? "instruction" : "unseen"}>
    ${tone === "with-headline" ? nothing : headline}
    <p class=${tone === "unseen" ? "unseen" : "message"} role="status">${keyed(
      status.messageCount,
      html`<span>${tone === "with-headline" ? headline : nothing}${status.message}</span>`,
    )}</p>
    ${tone === "unseen" ? html`<p class="message rules">${timeline.rules}</p>` : nothing}
    ${timeline.isWon && can.moveByHand && can.tabs.includes("learn") ? html`<button class="link" data-heir="#tab-learn" @click=${() => setup.setViewOption("panel", "learn")}>${words.readout.learnWhy}</button>` : nothing}
  </div>`;
}
