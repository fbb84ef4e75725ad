import { html, nothing, type TemplateResult } from "lit-html";
import type { Model } from "../model/model.js";
import { icon } from "../ui/icons.js";
import { words } from "../words/element.js";

/** From this many moves on, the time that they would take is worth telling. */
const LONG_PUZZLE = 1000n;
/** From this many on, each count gets a line of its own, so that the board stays put as they change. */
const LONG_NUMBER = 10n ** 7n;

export function readout(model: Model): TemplateResult {
  const { state, can } = model;
  const { readout: text } = words;
  const { distance } = state;
  const length = distance?.fromStart.moves ?? state.last;
  const wasted = can.moveByHand ? distance?.wasted : undefined;
  const tellsTime = can.useSolver && distance && length >= LONG_PUZZLE;
  return html`<div class="readout" ?data-long=${length >= LONG_NUMBER}>
    <div class="counts">
      <p><strong>${text.made(state.made)}</strong> <span>${can.useSolver ? text.of(state.last) : nothing}</span></p>
      <p class="minor">
        ${distance ? html`<span>${text.toGo(distance.fromHere.moves, distance.fromHere.quality)}</span>` : nothing}
        ${wasted === undefined ? nothing : html`<span>${text.wasted(wasted)}</span>`}
      </p>
      ${tellsTime ? html`<p class="minor">${text.time(distance.fromHere.moves)}</p>` : nothing}
    </div>
    <div class="corner">
      <span aria-live="polite">${state.hasKeptGame ? backButton(model) : nothing}</span>
      ${corner(model)}
    </div>
  </div>`;
}

function backButton({ setup }: Model): TemplateResult {
  return html`<button class="back" @click=${() => setup.bringBack()}>${words.readout.backToGame}</button>`;
}

function corner(model: Model): unknown {
  const { state, timeline } = model;
  if (timeline.isWon) return html`<span class="won">${icon.tick}${words.readout.solved}</span>`;
  if (state.isSolved && timeline.review?.isUnsure) return nothing;
  if (!model.can.useSolver || (state.made >= state.recorded && state.made !== timeline.review?.length)) return nothing;
  return html`<button data-heir=".play" @click=${() => model.playback.solveFromHere()}>${words.transport.solveFromHere}</button>`;
}
