import { html, nothing, type TemplateResult } from "lit-html";
import type { Model } from "../model/model.js";
import { icon } from "../ui/icons.js";
import { words } from "../words/element.js";

const text = words.transport;

/** The ways to play on that are on offer. The first gets the main button, and so a paused replay goes on from there. */
export function playActions({ can, state, playback }: Model): ["solve" | "replay", ("solve" | "replay")?] {
  if (!can.useSolver || state.isSolved) return ["replay"];
  if (state.recorded === 0n) return ["solve"];
  const isWatching = state.made < state.recorded && (!can.moveByHand || playback.isUnderWay);
  return isWatching ? ["replay", "solve"] : ["solve", "replay"];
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
  const action = playback.isPlaying ? "pause" : playActions(model)[0];
  return html`<button class="play" aria-disabled=${model.state.last === 0n} @click=${() => playback[action]()}>
    ${playback.isPlaying ? icon.pause : icon.play}${text[action]}
  </button>`;
}
