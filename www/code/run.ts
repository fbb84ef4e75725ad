import { html, nothing, type TemplateResult } from "lit-html";
import type { Card } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { callTree } from "../panels/call-tree.js";
import { Cards } from "../panels/cards.js";
import { code } from "../panels/listing.js";
import { strideButtons } from "../panels/strides.js";
import type { StudyContext } from "../study/study-context.js";
import { learnWords } from "../words/learn.js";

/** The run on the board, as cards. The student's own function can also be stepped through. */
export class RunView {
  private readonly cards: Cards;

  constructor(private readonly context: StudyContext) {
    this.cards = new Cards(context, { folds: false });
  }

  template(): TemplateResult {
    const { model } = this.context;
    const { builder, stage } = model.view;
    const { listing, run, strides } = model.debugger.recursion;
    const stack = run?.stack.map((card, depth, all) =>
      depth === all.length - 1 ? hiding(card, stage.hiddenValues) : card,
    );
    const cards = stack?.length ? this.cards.template(stack, listing) : nothing;
    if (!builder)
      return html`<div class="calls" ?data-brief=${stage.hiddenValues === 0} ?data-hiding=${stage.hiddenValues > 0}>${stack?.length ? cards : listing && code(listing)}</div>`;
    // A step takes over from the film, which would otherwise move the run on by itself.
    const stopFilm = { handleEvent: (): void => model.film.stop(), capture: true };
    return html`<div class="calls" @click=${stopFilm} @keydown=${stopFilm}>
      ${strides ? strideButtons(model, strides) : nothing} ${cards} ${callTree(this.context, false)}
    </div>`;
  }

  rendered(): void {
    if (this.context.model.view.stage.isRun) this.cards.rendered();
  }
}

/** Its task goes too, since that would give the values away. */
function hiding(card: Frozen<Card>, count: number): Frozen<Card> {
  if (count === 0) return card;
  const firstHidden = card.arguments.length - count;
  const shown = card.arguments.map((each, at) =>
    at < firstHidden ? each : { ...each, value: learnWords.hiddenValue },
  );
  return { ...card, name: "", task: undefined, arguments: shown };
}
