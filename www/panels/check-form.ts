import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Sample } from "../api/memory.js";
import type { Model } from "../model/model.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import { CheckBox } from "./check-box.js";

const text = words.check;

/** Each move is its disk, its source and its target, counted from 1. */
const SAMPLES = [
  { name: text.rightSample, moves: "113 212 132 313 121 223 113" },
  { name: text.faultySample, moves: "113 212 112 313 112 213 113", cause: text.faultySampleCause },
];

/** Where text and files are handed to the checker. */
export class CheckForm {
  private readonly model: Model;
  private readonly box: CheckBox;

  constructor(context: ViewContext) {
    this.model = context.model;
    this.box = new CheckBox(context);
  }

  template(): TemplateResult {
    const { checker, can } = this.model;
    const { text: checked, sample, files } = checker.state;
    const hasSubject = checked !== undefined || sample !== undefined || files.length > 0;
    const onPick = (event: Event): void => {
      const picker = event.target as HTMLInputElement;
      checker.addFiles([...(picker.files ?? [])]);
      // Lets the same file be picked again once it is mended.
      picker.value = "";
    };
    const onClear = (): void => {
      this.box.empty();
      checker.clear();
    };
    return html`<label class="heading" for="pasted">${text.label}</label>
      ${this.box.template()}
      ${can.changePuzzle ? this.puzzleChoice() : nothing}
      <div class="buttons">
        <button class="primary" @click=${() => this.box.check()}>${text.run}</button>
        <label class="button">${text.pick}<input class="unseen" type="file" multiple @change=${onPick} /></label>
        <button aria-disabled=${!hasSubject && this.box.isEmpty} @click=${onClear}>${text.clear}</button>
      </div>
      ${can.changePuzzle && checked === undefined && files.length === 0 ? this.samples() : nothing}`;
  }

  private puzzleChoice(): TemplateResult {
    const { checker, labels } = this.model;
    const choice = (isStated: boolean, label: string): TemplateResult => html`<label class="choice">
      <input type="radio" name="puzzle" .checked=${live(isStated === checker.isStated)} @change=${() => checker.setStated(isStated)} />${label}
    </label>`;
    return html`<div class="puzzle-choice" role="radiogroup" aria-label=${text.puzzle}>
      <span class="minor">${text.puzzleLabel}</span>
      <div>${choice(false, text.inferred)}${choice(true, labels.puzzle(checker.chosenPuzzle))}</div>
    </div>`;
  }

  /** A sample leaves the typed text alone. */
  private samples(): TemplateResult {
    const { checker, labels } = this.model;
    const sample = ({ name, moves, cause }: (typeof SAMPLES)[number]): Sample => {
      const lines = moves.split(" ").map((move) => {
        const [disk, from = 1, to = 1] = [...move].map(Number);
        return `Move disk ${labels.disk(disk)} from ${labels.peg(from - 1)} to ${labels.peg(to - 1)}\n`;
      });
      return { name, cause, content: lines.join(""), puzzle: { disks: 3, pegs: 3, start: "A", goal: "C" } };
    };
    const buttons = SAMPLES.map(
      (each) => html`<button class="link" @click=${() => checker.checkSample(sample(each))}>${each.name}</button>`,
    );
    return html`<p class="samples minor">${text.samples} ${buttons}</p>`;
  }
}
