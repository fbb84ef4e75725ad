import { html, nothing, type TemplateResult } from "lit-html";
import type { Model } from "../model/model.js";
import { icon } from "../ui/icons.js";
import { words } from "../words/element.js";

const text = words.transport;

/** Otherwise the main button replays: the game is over, is an exercise, or has moves that are there to be watched. */
export function offersSolve({ can, state }: Model): boolean {
  return can.useSolver && !state.isSolved && (can.moveByHand || state.made >= state.recorded);
}

export function transport(model: Model): TemplateResult {
  const { state, timeline, can } = model;
  // `aria-disabled`, because a button that became `disabled` would lose the focus.
  return html`<div class="transport">
    <button class="icon step-back" aria-label=${text.back} title=${text.back} aria-disabled=${state.made === 0n}
      @click=${() => timeline.stepBack()}>${icon.back}</button>
    ${mainButton(model)}
    <button class="icon step-forward" aria-label=${text.forward} title=${text.forward} aria-disabled=${state.made === state.last}
      @click=${() => timeline.stepForward()}>${icon.forward}</button>
    <span class="spacer"></span>
    ${can.hint ? html`<button aria-disabled=${state.isSolved} @click=${() => timeline.hint()}>${text.hint}</button>` : nothing}
    <button @click=${() => model.setup.reset()}>${text.reset}</button>
  </div>`;
}

/** One button does all three, so that it keeps the focus. */
function mainButton(model: Model): TemplateResult {
  const { playback } = model;
  const action = playback.isPlaying ? "pause" : offersSolve(model) ? "solve" : "replay";
  return html`<button class="play" aria-disabled=${model.state.last === 0n} @click=${() => playback[action]()}>
    ${playback.isPlaying ? icon.pause : icon.play}${text[action]}
  </button>`;
}
