import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ProgramMoment, Returned } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { callTree } from "../panels/call-tree.js";
import { Cards, valuesOf } from "../panels/cards.js";
import { strideButtons } from "../panels/strides.js";
import { VirtualList } from "../panels/virtual-list.js";
import { icon } from "../ui/icons.js";
import { words as elementWords } from "../words/element.js";
import { writeWords as words } from "../words/write.js";
import type { WriteContext } from "../write/write-context.js";
import { codeOn, quoted } from "./quoted.js";

const { transport: buttons } = elementWords;

const howLeft = ({ way, value }: Frozen<Returned>): string => `${words.left[way]}${way === "raise" ? "" : ` ${value}`}`;

/** The parts of Write that follow the recording. Each is empty until there is a run. */
export class WriteDebugger {
  private readonly cards: Cards;
  private readonly list: VirtualList;

  constructor(private readonly context: WriteContext) {
    this.list = new VirtualList(context);
    this.cards = new Cards(context, {
      folds: true,
      remark: ({ line }, isInnermost) =>
        line && html`<span class="place minor">${(isInnermost ? words.atLine : words.waitsAt)(line.first)}</span>`,
    });
  }

  private get moment(): Frozen<ProgramMoment> | undefined {
    return this.context.model.viewer.moment;
  }

  strides(): unknown {
    const { model } = this.context;
    const { strides } = model.debugger.recursion;
    return this.moment?.lastStep && strides ? strideButtons(model, strides) : nothing;
  }

  transport(): unknown {
    const { viewer, playback, state } = this.context.model;
    if (!this.moment?.lastStep) return nothing;
    const { step, lastStep, isPartial, isPastIllegalMove } = this.moment;
    const hasMoves = state.recorded > 0n;
    const place = words.step(step, lastStep);
    return html`<div class="transport buttons">
        <button class="icon" aria-label=${buttons.back} title=${buttons.back} aria-disabled=${step === 0} @click=${() => viewer.previousMove()}>${icon.back}</button>
        <button class="play" aria-disabled=${!hasMoves} @click=${() => hasMoves && playback[playback.isPlaying ? "pause" : "replay"]()}>
          ${playback.isPlaying ? html`${icon.pause}${buttons.pause}` : html`${icon.play}${buttons.replay}`}
        </button>
        <button class="icon" aria-label=${buttons.forward} title=${buttons.forward} aria-disabled=${step === lastStep} @click=${() => viewer.nextMove()}>${icon.forward}</button>
        <input class="scrubber" type="range" min="0" max=${lastStep} .value=${live(String(step))} .style=${`--done:${step / lastStep}`}
          aria-label=${words.scrubber} aria-valuetext=${place} @input=${(event: Event) => viewer.goToStep(Number((event.target as HTMLInputElement).value))} />
      </div>
      <p class="minor step">${place}. ${isPastIllegalMove ? words.pastIllegalMove : this.sentence()}</p>
      ${isPartial ? html`<p class="minor">${words.partial(lastStep)}</p>` : nothing}`;
  }

  calls(): unknown {
    const stack = this.moment && this.context.model.debugger.recursion.run?.stack;
    const returned = this.moment?.returned;
    if (!this.moment?.lastStep) return nothing;
    return html`<div class="calls cards">
      ${stack?.length ? this.cards.template(stack) : nothing}
      ${returned ? html`<p class="returned"><code>${returned.name} ${valuesOf(returned.arguments)}</code> <span>${howLeft(returned)}</span></p>` : nothing}
    </div>`;
  }

  /** What the latest step did. */
  sentence(): string {
    const { explanation, recursion } = this.context.model.debugger;
    const [reason, returned] = [recursion.run?.reason, this.moment?.returned];
    if (reason?.kind === "returned" && returned) return `${reason.signature} ${howLeft(returned)}.`;
    if (reason?.kind !== "line") return this.moment ? explanation : "";
    return this.moment?.isPrint
      ? words.linePrints(reason.line)
      : words.lineRuns(reason.line, codeOn(this.source, reason.line));
  }

  /** On a phone the editor and the cards scroll away. This stays beside the step buttons. */
  glance(): unknown {
    const { viewer, debugger: run } = this.context.model;
    if (!this.moment?.lastStep) return nothing;
    const { returned } = this.moment;
    const call = returned ?? run.recursion.run?.stack.at(-1);
    return html`<div class="glance" aria-hidden="true">
      <p>${viewer.line ? quoted(this.source, viewer.line) : nothing}</p>
      <p>${call ? html`<code>${call.name} ${valuesOf(call.arguments)}</code>` : nothing} <b>${returned && howLeft(returned)}</b></p>
    </div>`;
  }

  private get source(): string {
    return this.context.model.runs.outcome?.trial.order.source ?? "";
  }

  output(): unknown {
    const { shown, viewer } = this.context.model;
    if (!shown || !this.moment?.lastStep) return nothing;
    const { run, assessment } = shown.case;
    const { printed } = this.moment;
    const row = (line: number): TemplateResult =>
      html`<span class="number">${line}</span><code ?data-later=${line > printed}>${run.line_text(line)}<kbd>${run.answer_on(line)}</kbd></code>
        ${line === assessment.illegalOutputLine ? html`<span class="flag">${words.illegal}</span>` : nothing}`;
    const list = (): TemplateResult =>
      this.list.template({
        label: words.output,
        count: BigInt(run.line_count()),
        current: printed > 0 ? BigInt(printed - 1) : undefined,
        contents: (first, count) => Array.from({ length: count }, (_, index) => row(Number(first) + index + 1)),
        choose: (index) => viewer.goToOutputLine(Number(index) + 1),
      });
    const warnings = run.warnings();
    return html`<div class="output">
      <p class="heading">${words.output}</p>
      ${run.line_count() > 0 ? list() : html`<p class="minor">${words.noOutput}</p>`}
      ${warnings ? html`<details><summary class="minor">${words.warnings}</summary><pre tabindex="0"><code>${warnings}</code></pre></details>` : nothing}
    </div>`;
  }

  tree(): unknown {
    return this.moment ? html`<div class="calls">${callTree(this.context, false)}</div>` : nothing;
  }

  rendered(): void {
    if (this.moment) this.cards.rendered();
    this.list.rendered();
  }
}
