import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Notes, PuzzleDraft } from "../api/notes.js";
import type { PuzzleOptions } from "../api/types.js";
import { solverCount } from "../model/setup.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import { Arranger } from "./arranger.js";
import { diskCount, draftOf, edit, type Field, judge, SIDES, type Side, towersOf } from "./draft.js";
import { PRESETS } from "./presets.js";

const text = words.dialog;
const MOST_UNUSED_DRAFTS = 10;
const PEG_COUNTS = [3, 4, 5, 6, 7, 8];

type Rules = keyof typeof text.ruleNames;

const VARIANTS: [Rules, number][] = [
  ["classic", 3],
  ["cyclic", 3],
  ["adjacent", 3],
  ...PEG_COUNTS.slice(1).map((pegs): [Rules, number] => ["classic", pegs]),
];

/** Drafts a puzzle. The game in progress is untouched until the draft is started. */
export class PuzzleDialog {
  private readonly notes: Notes;
  private readonly arrangers: Record<Side, Arranger>;
  /** Half a position is always wrong, so the problem waits until the typing ends. */
  private isTyping = false;
  /** The latest edit was a scramble, which is not worth keeping from the next one. */
  private isScrambled = false;

  constructor(private readonly context: ViewContext) {
    const arranger = (side: Side): Arranger =>
      new Arranger(text.sides[side], (position) => this.edit(side, position), context.redraw);
    this.notes = context.notes;
    this.arrangers = { start: arranger("start"), goal: arranger("goal") };
  }

  private get element(): HTMLDialogElement {
    return this.context.root.querySelector("dialog") as HTMLDialogElement;
  }

  private get isOpen(): boolean {
    return this.context.model.can.changePuzzle && this.notes.isPuzzleDialogOpen === true;
  }

  private get draft(): PuzzleDraft {
    return this.notes.puzzleDraft ?? draftOf(this.context.model.puzzle);
  }

  open(): void {
    this.context.model.playback.pause();
    this.setOpen(true);
  }

  /** The `close` event comes late, and a render before it must not open the dialog again. So `cancel` is heard too. */
  template(): TemplateResult {
    return html`<dialog aria-label=${text.open} @cancel=${() => this.setOpen(false)}
      @close=${() => this.setOpen(this.element.open)}>${this.isOpen ? this.content() : nothing}</dialog>`;
  }

  /** A dialog that the host has moved is still open, but no longer modal. */
  rendered(): void {
    const { element, isOpen } = this;
    if (element.matches(":modal") === isOpen || !element.isConnected) return;
    element.close();
    if (isOpen) element.showModal();
  }

  private content(): TemplateResult {
    const { fields, given } = this.draft;
    const { problem } = judge(fields);
    const presets = Object.entries(PRESETS).map(
      ([name, options]) =>
        html`<button @click=${() => this.leaveDraft(options)}>${text.presetNames[name as keyof typeof PRESETS]}</button>`,
    );
    return html`<div class="sheet" @input=${(event: Event) => this.onInput(event)} @change=${() => this.endTyping()}>
        <h2>${text.open}</h2>
        <div class="buttons" role="group" aria-label=${text.presets}>${presets}</div>
        <div class="fields">
          <label>${text.disks}<input name="disks" inputmode="numeric" autocomplete="off" size="4" .value=${live(fields.disks)} /></label>
          <label>${text.pegs}<select name="pegs">
            ${PEG_COUNTS.map((count) => html`<option .selected=${live(String(count) === fields.pegs)}>${count}</option>`)}
          </select></label>
          <label>${text.rules}<select name="rules">
            ${Object.entries(text.ruleNames).map(([name, label]) => html`<option value=${name} .selected=${live(name === fields.rules)}>${label}</option>`)}
          </select></label>
          ${this.notes.unusedPuzzleDrafts?.length ? html`<button class="link" data-heir=".arranger" @click=${() => this.bringBack()}>${text.bringBack}</button>` : nothing}
        </div>
        <div class="sides">${this.side("start")} ${this.side("goal")}</div>
        <p class="minor" id="arranging">${text.help}</p>
        ${comparison(diskCount(towersOf(this.draft, "start") ?? given.start))}
      </div>
      <div class="buttons footer">
        ${problem && !this.isTyping ? html`<p role="alert">${words.aboutField(problem)}</p>` : nothing}
        <button @click=${() => this.leaveDraft()}>${text.cancel}</button>
        <button class="primary" @click=${() => (problem ? this.endTyping() : this.startDraft())}>${text.apply}</button>
      </div>`;
  }

  private side(side: Side): TemplateResult {
    const [{ draft }, arranger, name] = [this, this.arrangers[side], text.sides[side]];
    return html`<div>
      <div class="heading">${name}<button class="link" @click=${() => this.scramble(side)}>${text.scramble(name)}</button></div>
      ${arranger.template(towersOf(draft, side) ?? draft.given[side], this.context.model.labels)}
      <input name=${side} aria-label=${text.asText(name)} autocomplete="off" spellcheck="false" autocapitalize="off" .value=${live(draft.fields[side])} />
    </div>`;
  }

  private onInput(event: Event): void {
    const { name, value } = event.target as HTMLInputElement;
    this.edit(name as Field, value);
    this.putDisksDown();
    this.isTyping = true;
  }

  private endTyping(): void {
    this.isTyping = false;
    this.context.redraw();
  }

  private edit(field: Field, value: string): void {
    this.notes.puzzleDraft = this.draft;
    edit(this.draft, field, value);
    this.isScrambled = false;
    this.endTyping();
  }

  private putDisksDown(): void {
    for (const side of SIDES) this.arrangers[side].putDown();
    this.endTyping();
  }

  private scramble(side: Side): void {
    if (!this.isScrambled) this.setAside();
    this.arrangers[side].scramble();
    this.isScrambled = true;
  }

  private setAside(): void {
    const { puzzleDraft, unusedPuzzleDrafts = [] } = this.notes;
    if (!puzzleDraft) return;
    this.notes.unusedPuzzleDrafts = [structuredClone(puzzleDraft), ...unusedPuzzleDrafts].slice(0, MOST_UNUSED_DRAFTS);
  }

  /** The draft on screen goes to the end of the line, so this loses nothing either. */
  private bringBack(): void {
    const { notes } = this;
    if (notes.puzzleDraft) notes.unusedPuzzleDrafts?.push(notes.puzzleDraft);
    notes.puzzleDraft = notes.unusedPuzzleDrafts?.shift();
    this.isScrambled = false;
    this.putDisksDown();
  }

  private startDraft(): void {
    const { fields } = this.draft;
    this.notes.puzzleDraft = undefined;
    this.leaveDraft(fields);
  }

  private leaveDraft(puzzleToStart?: PuzzleOptions): void {
    this.setAside();
    this.notes.puzzleDraft = undefined;
    this.setOpen(false);
    if (puzzleToStart) this.context.model.setup.startPuzzle(puzzleToStart);
  }

  private setOpen(isOpen: boolean): void {
    this.notes.isPuzzleDialogOpen = isOpen;
    this.putDisksDown();
  }
}

function comparison(disks: number): TemplateResult {
  const row = ([rules, pegs]: [Rules, number]): TemplateResult => {
    const moves = solverCount({ disks, rules, pegs });
    return html`<tr><th scope="row">${text.variant(text.ruleNames[rules], pegs)}</th><td>${words.number(moves)}</td></tr>`;
  };
  return html`<table><caption class="heading">${text.comparison(disks)}</caption>${VARIANTS.map(row)}</table>`;
}
