import { html, nothing, type TemplateResult } from "lit-html";
import type { Report } from "../api/types.js";
import { type CheckState, type ShownList, solves } from "../model/checker.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import { CheckForm } from "./check-form.js";
import type { PanelView } from "./panel.js";
import { VirtualList } from "./virtual-list.js";

const text = words.check;

/** The form, and under it the verdict and the marked text. */
export class CheckPanel implements PanelView {
  private readonly form: CheckForm;
  private readonly lines: VirtualList;
  private resultsSeen = 0;

  constructor(private readonly context: ViewContext) {
    this.form = new CheckForm(context.model);
    this.lines = new VirtualList(context);
  }

  template(): TemplateResult {
    const { state } = this.context.model.checker;
    const { percent, submissions, shown } = state;
    const onDrop = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.form.checkFiles(event.dataTransfer.files);
    };
    const onDragOver = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    return html`<div class="check" @dragover=${onDragOver} @drop=${onDrop}>
      ${this.form.template()}
      ${percent === undefined ? nothing : html`<p class="minor">${text.reading(percent)}</p>`}
      ${submissions.length > 1 ? this.files(state) : nothing}
      <div aria-live="polite">${shown ? result(shown.list.report, submissions[shown.index]?.name) : nothing}</div>
      ${shown?.list.lineCount ? this.markedText(shown.list) : nothing}
    </div>`;
  }

  /** On a phone a new result would otherwise appear out of sight. */
  rendered(): void {
    const { resultCount, shown } = this.context.model.checker.state;
    this.lines.rendered();
    if (resultCount === this.resultsSeen) return;
    this.resultsSeen = resultCount;
    this.context.root.querySelector(shown ? ".report" : ".files")?.scrollIntoView({ block: "nearest" });
  }

  private files({ submissions, reports, shown }: CheckState): TemplateResult {
    const judged = reports.filter((report) => report.disks);
    const puzzles = new Set(judged.map(({ disks, pegs, start, goal }) => `${disks} ${pegs} ${start} ${goal}`));
    const row = (report: Report, index: number): TemplateResult =>
      html`<li><button aria-pressed=${shown?.index === index} @click=${() => this.context.model.checker.show(index)}>
        <span class="file">${submissions[index]?.name}</span> ${badge(report)}
        <span class="minor">${report.disks ? text.summary(report.moves, report.disks, report.start ?? "", report.goal ?? "") : nothing}</span>
      </button></li>`;
    return html`<div class="heading">${text.filesChecked(reports.filter(solves).length, submissions.length)}</div>
      ${puzzles.size > 1 ? html`<p>${text.differentPuzzles}</p>` : nothing}
      <ul class="files" aria-label=${text.files}>${reports.map(row)}</ul>`;
  }

  private markedText(list: ShownList): TemplateResult {
    const { currentLine, wastedLine, report } = list;
    const row = (line: number): TemplateResult => {
      const flag = line === report.line ? text.faultyLine : line === wastedLine ? words.moves.wasted : undefined;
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

function result(report: Report, fileName?: string): TemplateResult {
  const skipped = report.skipped_lines.length ? text.skipped(report.skipped_lines) : nothing;
  return html`<div class="report">
    <p>${badge(report)} <span class="minor">${fileName}</span></p>
    <p>${report.message}</p>
    <p class="minor">${report.reading} ${skipped}</p>
  </div>`;
}

function badge(report: Report): TemplateResult {
  const label =
    report.verdict === "optimal" && report.proven === false ? text.bestKnown : text.verdicts[report.verdict];
  return html`<strong class="badge" ?data-good=${solves(report)}>${label}</strong>`;
}
