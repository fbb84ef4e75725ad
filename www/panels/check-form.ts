import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Model } from "../model/model.js";
import { words } from "../words/element.js";

const text = words.check;
/** A text area lays out every line, so a longer paste stays out of it. */
const MOST_EDITABLE = 100_000;

/** Each move as its disk, its source and its target. */
const SAMPLES = [
  { name: text.rightSample, moves: "1AC 2AB 1CB 3AC 1BA 2BC 1AC" },
  { name: text.faultySample, moves: "1AC 2AB 1AB 3AC 1AB 2AC 1AC" },
];

/** Where text and files are handed to the checker. */
export class CheckForm {
  private typed = "";
  /** Whether "Check moves" is about the typed text, or else about what was checked last. */
  private isTypedLatest = true;

  constructor(private readonly model: Model) {}

  template(): TemplateResult {
    const { checker, can } = this.model;
    const content = checker.state.submissions[0]?.content;
    const isLargePaste = typeof content === "string" && content.length > MOST_EDITABLE;
    const onInput = (event: Event): void => {
      this.typed = (event.target as HTMLTextAreaElement).value;
      this.isTypedLatest = true;
      if (/Paste|Drop/.test((event as InputEvent).inputType)) this.checkText(this.typed);
    };
    const onPaste = (event: ClipboardEvent): void => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= MOST_EDITABLE) return;
      event.preventDefault();
      this.checkText(pasted);
    };
    const onPick = (event: Event): void => {
      const picker = event.target as HTMLInputElement;
      if (picker.files?.length) this.checkFiles(picker.files);
      // Lets the same file be picked again once it is mended.
      picker.value = "";
    };
    const onCheck = (): void =>
      this.isTypedLatest ? this.checkText(this.typed) : checker.check(checker.state.submissions);
    return html`<label class="heading" for="pasted">${text.label}</label>
      <textarea id="pasted" rows="4" wrap="off" spellcheck="false" autocapitalize="off" .value=${live(this.typed)}
        placeholder=${isLargePaste ? text.largePaste(content.length) : text.placeholder} @input=${onInput} @paste=${onPaste}></textarea>
      ${can.changePuzzle ? this.puzzleChoice() : nothing}
      <div class="buttons">
        <button class="primary" @click=${onCheck}>${text.run}</button>
        <label class="button">${text.pick}<input class="unseen" type="file" multiple @change=${onPick} /></label>
      </div>
      ${can.changePuzzle ? this.samples() : nothing}`;
  }

  checkFiles(files: FileList): void {
    this.isTypedLatest = false;
    this.model.checker.check([...files].map((file) => ({ name: file.name, content: file })));
  }

  private checkText(content: string): void {
    this.isTypedLatest = content.length <= MOST_EDITABLE;
    this.typed = this.isTypedLatest ? content : "";
    this.model.checker.check([{ content }]);
  }

  private puzzleChoice(): TemplateResult {
    const { checker } = this.model;
    const choice = (usesBoard: boolean, label: string): TemplateResult => html`<label class="choice">
      <input type="radio" name="puzzle" .checked=${live(usesBoard === checker.state.usesBoard)} @change=${() => checker.useBoard(usesBoard)} />${label}
    </label>`;
    return html`<div class="buttons" role="radiogroup" aria-label=${text.puzzle}>
      <span class="minor">${text.puzzleLabel}</span>${choice(false, text.inferred)} ${choice(true, text.asOnBoard)}
    </div>`;
  }

  /** A sample leaves the typed text alone. */
  private samples(): TemplateResult {
    const check = (name: string, moves: string): void => {
      this.isTypedLatest = false;
      const lines = moves.split(" ").map(([disk, from, to]) => `Move disk ${disk} from ${from} to ${to}\n`);
      this.model.checker.checkSample({ name, content: lines.join("") });
    };
    const buttons = SAMPLES.map(
      ({ name, moves }) => html`<button class="link" @click=${() => check(name, moves)}>${name}</button>`,
    );
    return html`<p class="samples minor">${text.samples} ${buttons}</p>`;
  }
}
