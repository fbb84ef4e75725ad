import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { PuzzleOptions, Towers } from "../api/types.js";
import type { Frozen } from "../model/frozen.js";
import { previewPuzzle, resized, solverCount } from "../model/setup.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import { Arranger } from "./arranger.js";
import { PRESETS } from "./presets.js";

const text = words.dialog;
const SIDES: Side[] = ["start", "goal"];
const PEG_COUNTS = [3, 4, 5, 6, 7, 8];

type Side = keyof typeof text.sides;
type Rules = keyof typeof text.ruleNames;

const VARIANTS: [Rules, number][] = [
  ["classic", 3],
  ["cyclic", 3],
  ["adjacent", 3],
  ...PEG_COUNTS.slice(1).map((pegs): [Rules, number] => ["classic", pegs]),
];

/** Drafts a puzzle. The game in progress is untouched until the draft is started. */
export class PuzzleDialog {
  private isOpen = false;
  private rules: Rules = "classic";
  private readonly sides: Record<Side, Arranger>;
  /** What was typed into a field and refused, kept so that it can be mended. */
  private refused?: { field: "disks" | Side; value: string; message: string };

  constructor(private readonly context: ViewContext) {
    const onChange = (): void => this.accept();
    this.sides = { start: new Arranger(text.sides.start, onChange), goal: new Arranger(text.sides.goal, onChange) };
  }

  private get element(): HTMLDialogElement {
    return this.context.root.querySelector("dialog") as HTMLDialogElement;
  }

  private get draft(): { disks: number; pegs: number; rules: Rules; start: Towers; goal: Towers } {
    const [start, goal] = [this.sides.start.towers, this.sides.goal.towers];
    return { disks: start.flat().length, pegs: start.length, rules: this.rules, start, goal };
  }

  open(): void {
    const { puzzle, playback } = this.context.model;
    playback.pause();
    this.isOpen = true;
    this.rules = puzzle.rules;
    this.accept(puzzle);
    // The render that `accept` queued comes first, so the dialog opens with something to focus.
    queueMicrotask(() => this.element.showModal());
  }

  template(): TemplateResult {
    const onClose = (): void => {
      this.isOpen = this.element.open;
      this.context.redraw();
    };
    return html`<dialog aria-label=${text.open} @close=${onClose}>${this.isOpen ? this.content() : nothing}</dialog>`;
  }

  private content(): TemplateResult {
    const { disks, pegs, rules } = this.draft;
    const problem = this.refused?.message ?? attempt(() => previewPuzzle(this.draft));
    const presets = Object.entries(PRESETS).map(
      ([name, options]) =>
        html`<button @click=${() => this.start(options)}>${text.presetNames[name as keyof typeof PRESETS]}</button>`,
    );
    const onPegs = (event: Event): void =>
      this.accept(previewPuzzle({ disks, pegs: (event.target as HTMLSelectElement).value }));
    const onRules = (event: Event): void => {
      this.rules = (event.target as HTMLSelectElement).value as Rules;
      this.context.redraw();
    };
    return html`<div class="sheet">
        <h2>${text.open}</h2>
        <div class="buttons" role="group" aria-label=${text.presets}>${presets}</div>
        <div class="fields">
          <label>${text.disks}<input inputmode="numeric" size="4" .value=${this.fieldText("disks", String(disks))}
            @change=${(event: Event) => this.typed("disks", event)} /></label>
          <label>${text.pegs}<select @change=${onPegs}>
            ${PEG_COUNTS.map((count) => html`<option .selected=${live(count === pegs)}>${count}</option>`)}
          </select></label>
          <label>${text.rules}<select @change=${onRules}>
            ${Object.entries(text.ruleNames).map(([name, label]) => html`<option value=${name} .selected=${live(name === rules)}>${label}</option>`)}
          </select></label>
        </div>
        <div class="sides">${this.side("start")} ${this.side("goal")}</div>
        <p class="minor" id="arranging">${text.help}</p>
        ${comparison(disks)}
      </div>
      <div class="buttons footer">
        ${problem ? html`<p role="alert">${problem}</p>` : nothing}
        <button @click=${() => this.element.close()}>${text.cancel}</button>
        <button class="primary" @click=${() => !this.refused && this.start(this.draft)}>${text.apply}</button>
      </div>`;
  }

  private side(side: Side): TemplateResult {
    const [arranger, name] = [this.sides[side], text.sides[side]];
    return html`<div>
      <div class="heading">${name}<button class="link" @click=${() => arranger.scramble()}>${text.scramble(name)}</button></div>
      ${arranger.template(this.context.model.labels)}
      <input aria-label=${text.asText(name)} spellcheck="false" autocapitalize="off" .value=${this.fieldText(side, arranger.text)}
        @change=${(event: Event) => this.typed(side, event)} />
    </div>`;
  }

  private fieldText(field: "disks" | Side, accepted: string): string {
    return this.refused?.field === field ? this.refused.value : accepted;
  }

  /** A new number of disks starts from plain towers. So does the other side, if a typed position has another size. */
  private typed(field: "disks" | Side, event: Event): void {
    const { value } = event.target as HTMLInputElement;
    const { start, goal } = this.draft;
    const tryOptions = (options: PuzzleOptions): string | undefined =>
      attempt(() => this.accept(previewPuzzle({ ...options, [field]: value })));
    const message =
      field === "disks"
        ? tryOptions(resized(previewPuzzle({ start, goal }), value))
        : tryOptions({ start, goal }) && tryOptions(value.includes("/") ? {} : { start, goal });
    if (message) this.refused = { field, value, message };
    this.context.redraw();
  }

  private accept(positions?: Frozen<Record<Side, Towers>>): void {
    if (positions) for (const side of SIDES) this.sides[side].towers = positions[side].map((stack) => [...stack]);
    this.refused = undefined;
    this.context.redraw();
  }

  /** A draft that is refused already shows why. */
  private start(options: PuzzleOptions): void {
    if (!attempt(() => this.context.model.setup.startPuzzle(options))) this.element.close();
  }
}

/** Returns the message of what `action` throws, if it does. */
function attempt(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

function comparison(disks: number): TemplateResult {
  const row = ([rules, pegs]: [Rules, number]): TemplateResult => {
    const moves = solverCount({ disks, rules, pegs });
    return html`<tr><th scope="row">${text.variant(text.ruleNames[rules], pegs)}</th><td>${words.number(moves)}</td></tr>`;
  };
  return html`<table><caption class="heading">${text.comparison(disks)}</caption>${VARIANTS.map(row)}</table>`;
}
