import { html, nothing, type TemplateResult } from "lit-html";
import type { BuilderView, LineKind, LineView, SlotView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { coloured } from "../panels/coloured.js";
import type { StudyContext } from "../study/study-context.js";
import { learnWords } from "../words/learn.js";

const text = learnWords.build;

/** The code before a line's blanks, and after them. */
const AROUND: Record<LineKind, [string, string]> = {
  base: ["if n == ", ": return"],
  "base-move": ["move(", "); return"],
  call: ["hanoi(", ")"],
  move: ["move(", ")"],
};

interface Place {
  line: number;
  slot: number;
}

const selectorOf = ({ line, slot }: Place): string => `#slot-${line}-${slot}`;

/** The function as lines with blanks. The choices for one blank open under its line. */
export class Editor {
  /** Until a blank is chosen, the first empty one is open. */
  private chosen?: Place;

  constructor(private readonly context: StudyContext) {}

  private get lines(): Frozen<LineView[]> {
    return this.context.model.view.builder?.lines ?? [];
  }

  private get blanks(): Place[] {
    return this.lines.flatMap(({ slots }, line) =>
      slots.flatMap(({ chosen }, slot) => (chosen === undefined ? { line, slot } : [])),
    );
  }

  private get open(): Place | undefined {
    return this.chosen && this.lines[this.chosen.line]?.slots[this.chosen.slot] ? this.chosen : this.blanks[0];
  }

  private get runningLine(): number | undefined {
    const { view, debugger: run } = this.context.model;
    return view.builder?.run ? run.recursion.run?.line?.first : undefined;
  }

  template({ lines, addable }: Frozen<BuilderView>): TemplateResult {
    const { open } = this;
    const adder = (kind: LineKind): TemplateResult =>
      html`<button @click=${() => this.add(kind)}>${text.add[kind]}</button>`;
    return html`<ol class="editor" aria-label=${text.lines}>
        <li><code><i>1</i><span>${coloured("def hanoi(n, source, target, spare):")}</span></code></li>
        ${lines.map((line, index) => this.line(line, index, open?.line === index ? open.slot : undefined))}
      </ol>
      <div class="buttons adders">${addable.map(adder)}</div>`;
  }

  /** Opens the first blank, if there is one. Returns whether there is. */
  openFirstBlank(): boolean {
    this.choose(this.blanks[0]);
    return this.blanks.length > 0;
  }

  private line(line: Frozen<LineView>, index: number, openSlot?: number): TemplateResult {
    const [before, after] = AROUND[line.kind];
    const end = this.lines[index + 1]?.kind === "base-move" ? ":" : after;
    const slot = ({ slot: name, choices, chosen }: Frozen<SlotView>, at: number): TemplateResult => {
      const value = choices[chosen ?? -1];
      const onClick = (): void =>
        at === openSlot && value ? this.close({ line: index, slot: at }) : this.choose({ line: index, slot: at });
      return html`${at ? "," : ""}<button class="slot" id="slot-${index}-${at}" aria-expanded=${at === openSlot} ?data-blank=${!value}
        aria-label=${text.slot(line.number, text.slotNames[name], value)} @click=${onClick}>${value}</button>`;
    };
    return html`<li data-kind=${line.kind} ?data-faulty=${line.isFaulty} aria-current=${line.number === this.runningLine ? "step" : nothing}>
      ${line.isFaulty ? html`<span class="unseen">${text.faulty}</span>` : nothing}
      <code><i>${line.number}</i><span>${coloured(before)}${line.slots.map(slot)}${coloured(end)}</span></code>
      ${openSlot === undefined ? nothing : this.palette(line, { line: index, slot: openSlot })}
    </li>`;
  }

  private palette({ slots, canSwap }: Frozen<LineView>, place: Place): TemplateResult {
    const { slot, choices, chosen } = slots[place.slot] as Frozen<SlotView>;
    const choice = (label: string, index: number): TemplateResult =>
      html`<button class="choice-chip" aria-describedby="prompt" aria-pressed=${index === chosen} @click=${() => this.fill(place, index)}>${label}</button>`;
    const tool = (label: string, symbol: string, act: () => void, name: string): TemplateResult =>
      html`<button class="quiet ${name}" aria-label=${label} title=${label} @click=${act}>${symbol}</button>`;
    return html`<div class="palette">
      <p id="prompt" aria-live="polite">${text.prompts[slot]}</p>
      <div role="group" aria-labelledby="prompt">${choices.map(choice)}</div>
      <span>
        ${this.lines[place.line - 1]?.canSwap ? tool(text.up, "↑", () => this.shift(place, -1), "up") : nothing}
        ${canSwap ? tool(text.down, "↓", () => this.shift(place, 1), "down") : nothing}
        ${tool(text.remove, text.removeShort, () => this.remove(place.line), "remove")}
      </span>
    </div>`;
  }

  private choose(place: Place | undefined): void {
    this.chosen = place;
    if (place) this.context.focusSoon(".choice-chip");
    this.context.revealSoon("li:has(.palette)");
  }

  private close(place: Place): void {
    this.chosen = undefined;
    this.context.focusSoon(selectorOf(place));
  }

  private fill(place: Place, choice: number): void {
    this.context.model.fill(place.line, place.slot, choice);
    const { blanks } = this;
    const next = blanks.find(({ line }) => line === place.line) ?? blanks[0];
    if (next) this.choose(next);
    else {
      this.close(place);
      this.context.revealSoon(place.line === this.lines.length - 1 ? ".adders" : selectorOf(place));
    }
  }

  private add(kind: LineKind): void {
    this.context.model.addLine(kind);
    this.choose({ line: this.lines.findLastIndex((line) => line.kind === kind), slot: 0 });
  }

  private remove(line: number): void {
    const number = this.lines[line]?.number ?? 0;
    this.context.model.removeLine(line);
    this.context.model.status.say(text.removed(number));
    this.chosen = undefined;
    this.context.focusSoon(".adders button");
  }

  private shift({ line, slot }: Place, by: 1 | -1): void {
    this.context.model.swapLines(Math.min(line, line + by));
    this.context.model.status.say(text.moved(this.lines[line + by]?.number ?? 0));
    this.chosen = { line: line + by, slot };
    this.context.focusSoon(by > 0 ? ".palette .down" : ".palette .up", selectorOf(this.chosen));
  }
}
