/** What the dialog's fields hold, and how an edit of one bears on the others. */

import type { PuzzleView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { PuzzleDraft } from "../api/notes.js";
import type { PuzzleOptions, Towers } from "../api/types.js";
import { previewPuzzle } from "../model/setup.js";

export type Field = keyof PuzzleDraft["fields"];
export type Side = keyof PuzzleDraft["given"];

export const SIDES: Side[] = ["start", "goal"];

export function draftOf({ disks, pegs, rules, start, goal }: Frozen<PuzzleView>): PuzzleDraft {
  return {
    fields: { disks: String(disks), pegs: String(pegs), rules, start: start.join("/"), goal: goal.join("/") },
    given: { start, goal },
  };
}

/** The puzzle that the options stand for, or why they are refused. */
export function judge(options: PuzzleOptions): { puzzle?: PuzzleView; problem?: string } {
  try {
    return { puzzle: previewPuzzle(options) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** What a side's text says by itself. A position has its own size, and a peg letter takes the draft's. */
export function towersOf({ fields }: PuzzleDraft, side: Side): Towers | undefined {
  const { disks, pegs, [side]: text } = fields;
  return judge({ ...(isPosition(text) ? {} : { disks, pegs }), [side]: text }).puzzle?.[side];
}

export function diskCount(towers: Frozen<Towers>): number {
  return towers.flat().length;
}

export function edit(draft: PuzzleDraft, field: Field, text: string): void {
  const { fields, given } = draft;
  fields[field] = text;
  const size = judge({ disks: fields.disks, pegs: fields.pegs }).puzzle;
  if (field === "start" || field === "goal") {
    const towers = towersOf(draft, field);
    if (towers) given[field] = towers;
    if (towers && size) takeSizeOf(towers, draft, field === "start" ? "goal" : "start");
  } else if (size && field !== "rules") {
    for (const side of SIDES) resize(draft, side);
  }
}

function isPosition(text: string): boolean {
  return text.includes("/");
}

function isTower(towers: Frozen<Towers>): boolean {
  return towers.filter((stack) => stack.length).length === 1;
}

/** A position sets the size, unless that would change an arrangement on the other side. */
function takeSizeOf(towers: Towers, draft: PuzzleDraft, otherSide: Side): void {
  const other = towersOf(draft, otherSide);
  const isSameSize = other?.length === towers.length && diskCount(other) === diskCount(towers);
  if (!other || !(isSameSize || isTower(other))) return;
  draft.fields.disks = String(diskCount(towers));
  draft.fields.pegs = String(towers.length);
  if (!isSameSize) resize(draft, otherSide);
}

/** It works from what was given, so going back to the old size loses nothing. A letter or a refused text stays. */
function resize(draft: PuzzleDraft, side: Side): void {
  const { fields } = draft;
  if (!isPosition(fields[side]) || !towersOf(draft, side)) return;
  const given = draft.given[side];
  const size = previewPuzzle({ disks: fields.disks, pegs: fields.pegs });
  // New disks go under the largest, and the disks of a lost peg go to the last.
  const pegOf = (disk: number): number => {
    const peg = given.findIndex((stack) => stack.includes(Math.min(disk, diskCount(given))));
    return Math.min(peg, size.pegs - 1);
  };
  const isUsualGoal = side === "goal" && given.at(-1)?.length === diskCount(given);
  const towers = isUsualGoal
    ? size.goal
    : size.goal.map((_, peg) => size.goal.flat().filter((disk) => pegOf(disk) === peg));
  fields[side] = towers.join("/");
}
