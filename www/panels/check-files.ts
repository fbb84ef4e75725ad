/** Several files: how many solve the puzzle, and a row for each. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Mark } from "../api/from-rust.js";
import { type ClassMarks, classHeadline, solves } from "../model/check-class.js";
import type { ListedFile } from "../model/checker.js";
import type { Model } from "../model/model.js";
import { words } from "../words/element.js";
import { badge, puzzleQuestion } from "./check-verdict.js";

const text = words.check;

/** The rows are there while the files are being checked too, so the list keeps its place. */
export function fileList(model: Model, open: (index: number) => void): TemplateResult {
  const { files, classMarks, shown, percent = 0 } = model.checker.state;
  const row = ({ name }: ListedFile, index: number): TemplateResult => {
    const mark = classMarks?.marks[index];
    return html`<li><button aria-pressed=${shown?.index === index} @click=${() => open(index)}>
      <bdi title=${name}>${name}</bdi>
      ${mark ? html`${badge(mark, classMarks.isInDoubt)} <span class="minor">${extent(mark)}</span>` : nothing}
    </button></li>`;
  };
  return html`<div class="class">
    <h2>${classMarks ? classHeadline(model.labels, classMarks) : text.checkingFiles(files.length)}</h2>
    <p class="minor">${classMarks ? notes(model, classMarks) : text.reading(percent)}</p>
    ${classMarks?.isInDoubt && classMarks.puzzle ? puzzleQuestion(model, classMarks.puzzle) : nothing}
    <ul class="files" aria-label=${text.files}>${files.map(row)}</ul>
  </div>`;
}

function notes({ checker }: Model, { puzzle, marks }: ClassMarks): TemplateResult {
  const { replaced = [] } = checker.state;
  const crashed = marks.filter((mark) => solves(mark) && mark.hasCrashed).length;
  const names = replaced.map((name, index) => html`${index ? "," : text.replaced} <bdi>${name}</bdi>`);
  return html`${puzzle && (checker.isStated ? text.stated : text.commonest)}
    ${crashed ? text.crashedAfterSolving(crashed) : nothing} ${names}`;
}

function extent({ line, puzzle, moves }: Mark): string {
  return line ? text.atLine(line) : puzzle ? text.moves(moves) : "";
}
