import { html, nothing, type TemplateResult } from "lit-html";
import type { Outline, OutlineEntry } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { Labeller } from "../model/labeller.js";
import type { Model } from "../model/model.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import { Cards } from "./cards.js";
import { code } from "./listing.js";
import { listingOptions } from "./listing-options.js";
import type { PanelView } from "./panel.js";
import { spoilerNotice } from "./spoiler.js";
import { strideButtons } from "./strides.js";

const text = words.recursion;

/** The step buttons, and the code or the calls of whatever is running. */
export class RecursionPanel implements PanelView {
  private readonly cards: Cards;

  constructor(private readonly context: ViewContext) {
    this.cards = new Cards(context);
  }

  template(): TemplateResult {
    const { model } = this.context;
    const { explanation, recursion } = model.debugger;
    const { listing, run, strides } = recursion;
    const isInStatus = model.can.showControls && explanation === model.status.message;
    return html`
      ${strides ? strideButtons(model, strides) : nothing}
      ${listing ? listingOptions(model, listing) : nothing}
      ${run?.stack.length ? this.cards.template(run.stack, listing) : listing && code(listing, run?.line)}
      ${listing ? nothing : plan(model, run?.outline)}
      ${spoilerNotice(model)}
      ${run ? html`<p class="why">${isInStatus ? nothing : explanation}</p>` : nothing}`;
  }

  rendered(): void {
    this.cards.rendered();
  }
}

/** Where the solver is not running a listing, its real plan takes the listing's place. */
function plan({ labels, puzzle, state }: Model, outline?: Frozen<Outline>): TemplateResult {
  const isTowerPuzzle = puzzle.startPeg !== undefined && puzzle.goalPeg !== undefined;
  const reason = puzzle.startsSolved ? words.status.alreadySolved : isTowerPuzzle ? text.offPath : text.notATower;
  if (!outline) return html`<p>${reason}</p>`;
  const item = (entry: Frozen<OutlineEntry>, index: number): TemplateResult =>
    html`<li aria-current=${index === outline.current ? "step" : nothing}>${entryText(labels, entry)}</li>`;
  return html`<p>${reason} ${state.distance?.fromHere.quality === "shortest" ? nothing : text.unproven}</p>
    <div class="heading">${text.plan}</div>
    <ol class="plan" start=${outline.before + 1}>${outline.entries.map(item)}</ol>
    ${outline.after ? html`<p class="minor">${text.moreInPlan(outline.after)}</p>` : nothing}`;
}

/** "1 disk" beside "Disk 2" is easy to misread, so a tower of one disk is named as that disk. */
function entryText(labels: Labeller, entry: Frozen<OutlineEntry>): string {
  if (entry.kind !== "tower") return labels.move(entry.move);
  const { disks, largest, from, to } = entry.task;
  return disks === 1 && largest ? labels.move({ disk: largest, from, to }) : labels.tower(entry.task);
}
