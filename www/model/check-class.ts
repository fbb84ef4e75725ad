/** Marks several lists against one puzzle. */

import type { Mark, PuzzleView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { PuzzleOptions } from "../api/types.js";
import { words } from "../words/element.js";
import { type OnProgress, runCheck } from "./check-job.js";
import type { Labeller } from "./labeller.js";
import { optionsOf } from "./puzzle-options.js";
import { isSamePuzzle } from "./setup.js";

export interface ClassMarks {
  /** What they were all held to. Absent if none was stated, and no list could be read. */
  readonly puzzle?: Frozen<PuzzleView>;
  /** Whether the puzzle was guessed from lists that may all be meant for another. */
  readonly isInDoubt: boolean;
  readonly marks: readonly Mark[];
}

/** Each file's marks, by their options, so that adding one file to a class reads no other again. */
const known = new WeakMap<Blob, Map<string, Mark>>();

export function solves({ verdict }: Mark): boolean {
  return verdict === "optimal" || verdict === "solved";
}

export function classHeadline(labels: Labeller, { puzzle, marks }: ClassMarks): string {
  if (!puzzle) return words.check.noFileRead(marks.length);
  const right = marks.filter((mark) => solves(mark) && !mark.hasCrashed);
  return words.check.filesSolve(right.length, marks.length, labels.puzzle(puzzle));
}

/** A list cannot tell its rules, so a guess takes them from the chosen puzzle. */
export function optionsForGuessing({ rules }: Frozen<PuzzleView>): PuzzleOptions {
  return rules === "classic" ? {} : { rules };
}

/** Holds the files to `chosen` if that `isStated`, and else to their commonest puzzle. Nothing if it is called off. */
export async function markClass(
  files: readonly Blob[],
  chosen: Frozen<PuzzleView>,
  isStated: boolean,
  onProgress: OnProgress,
): Promise<ClassMarks | undefined> {
  if (isStated) {
    const marks = await markEach(files, optionsOf(chosen), onProgress);
    return marks && { puzzle: chosen, isInDoubt: false, marks };
  }
  const guesses = await markEach(files, optionsForGuessing(chosen), (percent) => onProgress(percent / 2));
  const puzzle = guesses && commonestPuzzle(guesses, chosen);
  if (!puzzle) return guesses && { isInDoubt: false, marks: guesses };
  const solutions = guesses.filter((mark) => solves(mark) && isFor(puzzle, mark));
  const isInDoubt = solutions.length > 0 && solutions.every((mark) => mark.mayBeForAnotherPuzzle);
  const marks = await markEach(files, optionsOf(puzzle), (percent) => onProgress(50 + percent / 2));
  return marks && { puzzle, isInDoubt, marks };
}

function isFor(puzzle: Frozen<PuzzleView>, mark: Mark): boolean {
  return mark.puzzle !== undefined && isSamePuzzle(mark.puzzle, puzzle);
}

/**
 * A crashed run or a single move says little about what was asked, so those count only among themselves. A tie goes to
 * the chosen puzzle, then to the one with more sure solutions, then to the larger.
 */
function commonestPuzzle(guesses: readonly Mark[], chosen: Frozen<PuzzleView>): PuzzleView | undefined {
  const puzzles = new Map(guesses.map(({ puzzle }) => [JSON.stringify(puzzle), puzzle]));
  const ranked = [...puzzles.values()].flatMap((puzzle) => {
    if (!puzzle) return [];
    const lists = guesses.filter((mark) => isFor(puzzle, mark));
    const telling = lists.filter((mark) => !mark.hasCrashed && mark.moves > 1);
    const sure = lists.filter((mark) => solves(mark) && !mark.mayBeForAnotherPuzzle);
    const isChosen = Number(isSamePuzzle(puzzle, chosen));
    return { puzzle, rank: [telling.length, isChosen, sure.length, lists.length, puzzle.disks] };
  });
  ranked.sort((one, other) => other.rank.map((score, at) => score - (one.rank[at] ?? 0)).find(Boolean) ?? 0);
  return ranked[0]?.puzzle;
}

async function markEach(
  files: readonly Blob[],
  options: PuzzleOptions,
  onProgress: OnProgress,
): Promise<Mark[] | undefined> {
  const marks: Mark[] = [];
  for (const file of files) {
    const onFileProgress = (percent: number): boolean => onProgress((marks.length * 100 + percent) / files.length);
    const mark = onFileProgress(0) && (await markOne(file, options, onFileProgress));
    if (!mark) return undefined;
    marks.push(mark);
  }
  return marks;
}

async function markOne(file: Blob, options: PuzzleOptions, onProgress: OnProgress): Promise<Mark | undefined> {
  const [key, marks] = [JSON.stringify(options), known.get(file) ?? new Map<string, Mark>()];
  if (!marks.has(key)) {
    const result = await runCheck(file, options, false, onProgress);
    result?.list?.free();
    if (result) known.set(file, marks.set(key, result.mark));
  }
  return marks.get(key);
}
