import { html, nothing, type TemplateResult } from "lit-html";
import { MOST_DISKS } from "../api/puzzle-bounds.js";
import type { Model } from "../model/model.js";
import { words } from "../words/element.js";
import { diskStepper } from "./stepper.js";

/** From this many moves on, the time that they would take is worth telling, and the counts get lines of their own. */
const LONG_PUZZLE = 1000n;

const text = words.readout;

/** The size of the puzzle, how far the game has come, and the ways to another game. */
export function readout(model: Model): TemplateResult {
  const { state, can, setup } = model;
  const isLong = can.useSolver && (state.distance?.fromStart.moves ?? 0n) >= LONG_PUZZLE;
  return html`<div class="readout" ?data-long=${isLong}>
    ${can.changePuzzle ? diskStepper(model) : nothing}
    <div class="counts">${model.timeline.isWon ? nextStep(model) : counts(model)}</div>
    <span aria-live="polite">${state.hasKeptGame ? html`<button class="back" @click=${() => setup.bringBack()}>${text.backToGame}</button>` : nothing}</span>
  </div>`;
}

function nextStep({ can, puzzle, setup, timeline }: Model): unknown {
  const disks = puzzle.disks + 1;
  if (!can.changePuzzle || !can.moveByHand || timeline.review || disks > MOST_DISKS) return nothing;
  return html`<button class="primary" @click=${() => setup.resize(disks)}>${text.tryDisks(disks)}</button>`;
}

function counts({ state, can }: Model): TemplateResult {
  const { made, last, distance } = state;
  if (!can.showSolution || !distance) return html`<p>${text.moves(made)}</p>`;
  const { fromHere, fromStart, wasted } = distance;
  // Among moves that were undone, the shortest way from here is not the rest of the timeline.
  const addsUp = made + fromHere.moves === last;
  const remarks = [
    can.moveByHand && wasted && text.wasted(wasted),
    addsUp && text.toGo(fromHere.moves, fromHere.quality),
    fromStart.moves >= LONG_PUZZLE && text.time(fromHere.moves),
  ];
  return html`<p><strong>${text.made(made)}</strong> ${text.of(last)}</p>
    <p class="minor">${remarks.filter(Boolean).map((remark, index) => html`<span>${index ? " · " : ""}${remark}</span>`)}</p>`;
}
