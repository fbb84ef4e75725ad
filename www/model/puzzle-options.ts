import type { PuzzleView, Towers } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { PEG_LETTERS } from "../api/puzzle-bounds.js";
import type { PuzzleOptions } from "../api/types.js";

/** Options that state all of a puzzle. A tower is given as its peg, as a person would give it. */
export function optionsOf({ disks, pegs, rules, start, goal, startPeg, goalPeg }: Frozen<PuzzleView>): PuzzleOptions {
  const value = (towers: Frozen<Towers>, peg?: number): string => PEG_LETTERS[peg ?? -1] ?? towers.join("/");
  return { disks, pegs, rules, start: value(start, startPeg), goal: value(goal, goalPeg) };
}
