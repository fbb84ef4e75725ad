import { html, nothing, type TemplateResult } from "lit-html";
import type { ShownList } from "../model/checker.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import { fileList } from "./check-files.js";
import { CheckForm } from "./check-form.js";
import { howRead, verdict } from "./check-verdict.js";
import type { PanelView } from "./panel.js";
import { VirtualList } from "./virtual-list.js";

const text = words.check;

/** The form, and under it any files, the verdict and the marked text. */
export class CheckPanel implements PanelView {
  private readonly form: CheckForm;
  private readonly lines: VirtualList;
  /** The result that was last brought into view. */
  private seen?: unknown;
  private filesSeen = 0;
  /** The height in pixels that is kept under the files. A shorter verdict would let them slide down the screen. */
  private roomKept = 0;

  constructor(private readonly context: ViewContext) {
    this.form = new CheckForm(context);
    this.lines = new VirtualList(context);
  }

  template(): TemplateResult {
    const { model } = this.context;
    const { percent, files, classMarks, shown } = model.checker.state;
    const isClass = files.length > 1;
    if (!classMarks) this.roomKept = 0;
    return html`<div class="check">
      ${this.form.template()}
      ${isClass ? fileList(model, (index) => this.openFile(index)) : nothing}
      <div class="result" .style=${`--kept:${this.roomKept}px`}>
        ${percent === undefined || (isClass && !classMarks) ? nothing : html`<p class="minor">${text.reading(percent)}</p>`}
        ${classMarks && !shown && percent === undefined ? html`<p class="minor invitation">${text.chooseFile}</p>` : nothing}
        <div class="verdict" aria-live="polite">${shown ? verdict(model, shown.list, shown.index) : nothing}</div>
        ${shown?.list.lineCount ? html`${this.markedText(shown.list)}${howRead(shown.list.feedback)}` : nothing}
      </div>
    </div>`;
  }

  /** On a phone a new result would otherwise appear out of sight. Opening one of several files moves nothing. */
  rendered(): void {
    const { files, classMarks, shown } = this.context.model.checker.state;
    this.lines.rendered();
    const result = classMarks ?? shown?.list;
    if (files.length < 2) this.filesSeen = files.length;
    if (!result || result === this.seen) return;
    this.seen = result;
    if (this.filesSeen > 0 && files.length > this.filesSeen) this.reveal(".files li:last-child");
    this.filesSeen = files.length;
    // The top of the result matters most, so it comes last.
    for (const part of classMarks ? [".invitation", ".class"] : [".verdict", ".report"]) this.reveal(part);
  }

  private reveal(selector: string): void {
    this.context.root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  private openFile(index: number): void {
    this.roomKept = this.context.root.querySelector(".result")?.clientHeight ?? 0;
    void this.context.model.checker.show(index);
  }

  private markedText(list: ShownList): TemplateResult {
    const { currentLine, wastedLine, mark } = list;
    const row = (line: number): TemplateResult => {
      const flag = line === mark.line ? text.faultyLine : line === wastedLine ? words.moves.wasted : undefined;
      return html`<span class="number">${line}</span>${flag ? html`<span class="flag">${flag}</span>` : nothing}<code>${list.lineText(line)}</code>`;
    };
    return this.lines.template({
      label: text.lines,
      count: BigInt(list.lineCount),
      current: currentLine ? BigInt(currentLine - 1) : undefined,
      contents: (first, count) => Array.from({ length: count }, (_, index) => row(Number(first) + index + 1)),
      choose: (index) => list.chooseLine(Number(index) + 1),
    });
  }
}
