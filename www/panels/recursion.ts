import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Activity, Lines, Listing, Outline, OutlineEntry, StackRow, Stride, Strides } from "../api/from-rust.js";
import type { Frozen } from "../model/frozen.js";
import type { Labeller } from "../model/labeller.js";
import type { Model } from "../model/model.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import { coloured } from "./coloured.js";
import type { PanelView } from "./panel.js";
import { spoilerNotice } from "./spoiler.js";

const text = words.recursion;
const STRIDES: Stride[] = ["back", "into", "over", "out"];

/** The code, the step buttons and the call stack of whatever is running. */
export class RecursionPanel implements PanelView {
  constructor(private readonly context: ViewContext) {}

  template(): TemplateResult {
    const { model } = this.context;
    const { listing, run, strides } = model.debugger.recursion;
    return html`
      ${listing ? code(model, listing, run?.line) : plan(model, run?.outline)}
      ${strides ? strideButtons(model, strides) : nothing}
      ${spoilerNotice(model)}
      ${run ? html`<p class="why">${model.debugger.explanation}</p>${stack(model.labels, run.stack)}` : nothing}`;
  }
}

function code(model: Model, { lines, language, languages }: Frozen<Listing>, current?: Lines): TemplateResult {
  const onChange = (event: Event): void => model.setup.setViewOption("code", (event.target as HTMLSelectElement).value);
  const line = (source: string, index: number): TemplateResult => {
    const isCurrent = current && index + 1 >= current.first && index + 1 <= current.last;
    return html`<span aria-current=${isCurrent ? "step" : nothing}>${coloured(source)}${"\n"}</span>`;
  };
  return html`<div class="heading">
      <span>${text.code}</span>
      <select class="quiet" aria-label=${text.language} @change=${onChange}>
        ${languages.map((each) => html`<option value=${each} .selected=${live(each === language)}>${text.languages[each]}</option>`)}
      </select>
    </div>
    <pre class="code" tabindex="0" role="group" aria-label=${text.code}><code>${lines.map(line)}</code></pre>`;
}

/** Where the solver is not running a listing, its real plan takes the listing's place. */
function plan({ labels, puzzle, state }: Model, outline?: Frozen<Outline>): TemplateResult {
  const isTowerPuzzle = puzzle.startPeg !== undefined && puzzle.goalPeg !== undefined;
  const reason = puzzle.startsSolved ? words.status.alreadySolved : isTowerPuzzle ? text.offPath : text.notATower;
  if (!outline) return html`<p>${reason}</p>`;
  const item = (entry: Frozen<OutlineEntry>, index: number): TemplateResult =>
    html`<li aria-current=${index === outline.current ? "step" : nothing}>${entry.kind === "tower" ? labels.tower(entry.task) : labels.move(entry.move)}</li>`;
  return html`<p>${reason} ${state.distance?.fromHere.quality === "shortest" ? nothing : text.unproven}</p>
    <div class="heading">${text.plan}</div>
    <ol class="plan" start=${outline.before + 1}>${outline.entries.map(item)}</ol>
    ${outline.after ? html`<p class="minor">${text.moreInPlan(outline.after)}</p>` : nothing}`;
}

function strideButtons(model: Model, isAllowed: Frozen<Strides>): TemplateResult {
  const button = (stride: Stride): TemplateResult =>
    html`<button aria-disabled=${!isAllowed[stride]} @click=${() => isAllowed[stride] && model.debugger.stride(stride)}>${text.strides[stride]}</button>`;
  return html`<div class="buttons strides">${STRIDES.map(button)}</div>`;
}

function stack(labels: Labeller, rows: Frozen<StackRow[]>): TemplateResult {
  const row = ({ signature, activity }: StackRow, depth: number): TemplateResult =>
    html`<li aria-current=${depth === rows.length - 1 ? "step" : nothing}>
      <code>${signature}</code> <span>${describe(labels, activity)}</span>
    </li>`;
  return html`<div class="heading">${text.stack}</div>
    <div class="stack" tabindex="0" role="group" aria-label=${text.stack}>
      ${rows.length ? html`<ol>${rows.map(row)}</ol>` : html`<p class="minor">${text.noCalls}</p>`}
    </div>`;
}

function describe(labels: Labeller, activity: Activity): string {
  if (activity.kind === "moving") return text.activities.moving(labels.disk(activity.disk));
  return "disks" in activity ? text.activities[activity.kind](activity.disks) : text.activities[activity.kind];
}
