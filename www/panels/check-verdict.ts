/** One list's verdict, and the parts of it that a class of files shares. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Feedback, ListingLine, Mark, PuzzleView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { solves } from "../model/check-class.js";
import type { ShownList } from "../model/checker.js";
import type { Model } from "../model/model.js";
import { optionsOf } from "../model/puzzle-options.js";
import { isSamePuzzle, previewPuzzle } from "../model/setup.js";
import { icon } from "../ui/icons.js";
import { words } from "../words/element.js";
import { coloured } from "./coloured.js";

const text = words.check;
const SIGNS = { right: icon.tick, wrong: icon.close, unsure: icon.query };

type Standing = keyof typeof SIGNS;

/** Only a clean run that solves a puzzle which is not in doubt is right. */
function standing(mark: Mark, isInDoubt: boolean): Standing {
  if (solves(mark)) return isInDoubt || mark.hasCrashed ? "unsure" : "right";
  return mark.puzzle || mark.hasCrashed ? "wrong" : "unsure";
}

function verdictName(mark: Mark, isInDoubt: boolean): string {
  if (mark.hasCrashed && mark.verdict !== "illegal") return text.crashed;
  if (solves(mark) && isInDoubt) return text.unsure;
  return mark.verdict === "optimal" && !mark.isProven ? text.bestKnown : text.verdicts[mark.verdict];
}

export function badge(mark: Mark, isInDoubt: boolean): TemplateResult {
  const kind = standing(mark, isInDoubt);
  return html`<strong class="badge" data-standing=${kind}>${SIGNS[kind]}${verdictName(mark, isInDoubt)}</strong>`;
}

function headline({ labels, checker }: Model, mark: Mark, isInDoubt: boolean): string {
  if (!mark.puzzle) {
    const asked = checker.isStated ? checker.chosenPuzzle : checker.state.classMarks?.puzzle;
    return text.noVerdict(asked && labels.puzzle(asked));
  }
  const puzzle = labels.puzzle(mark.puzzle);
  if (!solves(mark)) return text.fails(puzzle);
  if (mark.hasCrashed) return text.solvesButCrashes(puzzle);
  return isInDoubt ? text.mayBeForAnother(puzzle) : text.solves(puzzle);
}

/** A button for each puzzle that may have been meant: the chosen one, the guess with the usual goal, and the guess. */
export function puzzleQuestion({ checker, labels }: Model, guess: Frozen<PuzzleView>): TemplateResult {
  const usual = previewPuzzle({ ...optionsOf(guess), start: undefined, goal: undefined });
  const puzzles = [checker.chosenPuzzle, usual, guess].filter(
    (puzzle, index, all) => all.findIndex((other) => isSamePuzzle(puzzle, other)) === index,
  );
  return html`<div class="buttons question" data-heir=".panel" role="group" aria-label=${text.whichPuzzle}>
    <p>${text.whichPuzzle}</p>
    ${puzzles.map((puzzle) => html`<button @click=${() => checker.statePuzzle(puzzle)}>${labels.puzzle(puzzle)}</button>`)}
  </div>`;
}

export function verdict(model: Model, { mark, feedback, isInDoubt }: ShownList, index: number): TemplateResult {
  const { files, sample } = model.checker.state;
  const cause = sample?.cause ?? feedback.advice;
  return html`<div class="report" data-standing=${standing(mark, isInDoubt)}>
      <p class="source">${badge(mark, isInDoubt)} <bdi>${sample?.name ?? files[index]?.name}</bdi></p>
      <h2>${headline(model, mark, isInDoubt)}</h2>
      ${sample?.cause ? nothing : html`<p>${feedback.outcome}</p>`}
      ${mark.mayBeForAnotherPuzzle && mark.puzzle ? puzzleQuestion(model, mark.puzzle) : nothing}
    </div>
    ${feedback.listing.length && !sample ? html`<p class="heading" aria-hidden="true">${text.listing}</p>` : nothing}
    ${feedback.listing.length ? listing(feedback.listing) : nothing}
    ${cause ? html`<p class="advice">${cause}</p>` : nothing}`;
}

function listing(lines: ListingLine[]): TemplateResult {
  const line = ({ text: source, isFaulty }: ListingLine): TemplateResult =>
    isFaulty
      ? html`<mark>${icon.close}<i class="unseen">${text.faultyCode}</i>${coloured(source)}${"\n"}</mark>`
      : html`<span>${coloured(source)}${"\n"}</span>`;
  return html`<pre class="code" tabindex="0" role="group" aria-label=${text.listing}><code>${lines.map(line)}</code></pre>`;
}

export function howRead({ reading, skippedLines }: Feedback): TemplateResult {
  return html`<p class="minor">${reading} ${skippedLines.length ? text.skipped(skippedLines) : nothing}</p>`;
}
