import { html, nothing, type TemplateResult } from "lit-html";
import type { Card, Listing } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { BoardContext } from "../model/board-context.js";
import { diskColour } from "../ui/disk-colours.js";
import { words } from "../words/element.js";
import { code } from "./listing.js";
import { isNarrow } from "./narrow.js";

const text = words.recursion;

/** How many cards stay in view at each end of a folded stack. */
const KEPT = { wide: { outer: 1, inner: 3 }, narrow: { outer: 0, inner: 2 } };

/** A stack that scrolls shows this much from the running line on, and gives the rest of its room to the callers. */
const LINES_AHEAD = 7;

interface CardOptions {
  folds: boolean;
  /** What follows a card's values. */
  remark?(card: Frozen<Card>, isInnermost: boolean): unknown;
}

export const valuesOf = (given: Frozen<Card>["arguments"]): unknown =>
  given.map(({ name, value }) => html` ${name}=<b>${value}</b>`);

/** The call stack. Each call is a card with its own values and its own place in the code. */
export class Cards {
  private isUnfolded = false;
  /** The place in the run that was last scrolled to. */
  private followed?: string;

  constructor(
    private readonly context: BoardContext,
    private readonly options: CardOptions = { folds: true },
  ) {}

  template(stack: Frozen<Card[]>, listing?: Frozen<Listing>): TemplateResult {
    const { outer, inner } = KEPT[isNarrow(this.context.root) ? "narrow" : "wide"];
    const between = stack.length - outer - inner;
    // Folding one card would save no room.
    const folds = this.options.folds && between > 1;
    const resumesAt = folds && !this.isUnfolded ? outer + between : outer;
    const cards = (from: number, to?: number): TemplateResult[] =>
      stack.slice(from, to).map((card, index) => this.card(card, from + index, card === stack.at(-1), listing));
    return html`<ol class="stack" aria-label=${text.stack}>
      ${cards(0, outer)} ${folds ? this.foldButton(between) : nothing} ${cards(resumesAt)}
    </ol>`;
  }

  /**
   * Scrolls a stack that does not fit to the running line. That forces a layout, so it is done once a step, and not
   * at all while the steps are too fast to read.
   */
  rendered(): void {
    const { root, model } = this.context;
    if (model.playback.isSkipping) return;
    const { run } = model.debugger.recursion;
    const stack = root.querySelector(".stack");
    const place = `${Boolean(stack)} ${model.state.made} ${run?.stack.length} ${run?.line?.first}`;
    if (stack && place !== this.followed) {
      const line = stack.querySelector("[aria-current]")?.getBoundingClientRect();
      const { bottom, height } = stack.getBoundingClientRect();
      stack.scrollTop += line
        ? line.top + Math.min(LINES_AHEAD * line.height, 0.6 * height) - bottom
        : stack.scrollHeight;
    }
    this.followed = place;
  }

  private foldButton(count: number): TemplateResult {
    const toggle = (): void => {
      this.isUnfolded = !this.isUnfolded;
      this.context.redraw();
    };
    return html`<li><button class="fold" data-printed=${this.isUnfolded ? "" : text.moreCalls(count)} @click=${toggle}>
      <span>${this.isUnfolded ? text.fold : text.folded(count)}</span>
    </button></li>`;
  }

  private card(card: Frozen<Card>, depth: number, isInnermost: boolean, listing?: Frozen<Listing>): TemplateResult {
    const { model } = this.context;
    const { task, line } = card;
    const isChosen = depth === model.debugger.chosen;
    const statement = line && listing?.lines.slice(line.first - 1, line.last).join(" ");
    const asked = task && text.task(task.disks, model.labels.peg(task.from), model.labels.peg(task.to));
    // The solver has one function, and its calls take their disks' colours. Another program may have several.
    const title = task
      ? html`<i .style=${`background:${task.largest ? diskColour(task.largest) : "var(--_border)"}`}></i>`
      : html`<code>${card.name}</code>`;
    return html`<li>
      <button aria-expanded=${isChosen} @click=${() => model.debugger.toggleCard(depth)}>
        ${title} <code class="values">${valuesOf(card.arguments)}</code>${this.options.remark?.(card, isInnermost)}
        ${statement && !isInnermost ? html`<span class="waiting"><code>${statement}</code> <span class="minor">${text.waits}</span></span>` : nothing}
        ${isChosen ? html`<span class="asked">${asked} ${text.length(card.moves)}</span>` : nothing}
      </button>
      ${listing && isInnermost ? code(listing, line) : nothing}
    </li>`;
  }
}
