import type { Move } from "../api/from-rust.js";
import { words } from "../words/element.js";
import type { Store } from "./store.js";

const text = words.hint;

/** The move, and its reason: what the largest disk that is not in its place needs. */
export function hintFor({ state, puzzle, labels }: Store, move: Move): string {
  const pegOf = (towers: typeof state.towers, disk: number): number =>
    towers.findIndex((stack) => stack.includes(disk));
  let disk = puzzle.disks;
  while (disk > 1 && pegOf(state.towers, disk) === pegOf(puzzle.goal, disk)) disk--;
  const [from, goal] = [pegOf(state.towers, disk), pegOf(puzzle.goal, disk)];
  const aim = text.aim(labels.disk(disk), labels.peg(goal));
  if (move.disk === disk) return text.whole(labels.move(move), move.to === goal ? text.arrives : text.passes(aim));

  // Only there is the one other peg sure to be where the smaller disks go.
  const isTextbook = puzzle.pegs === 3 && puzzle.rules === "classic" && puzzle.goalPeg !== undefined;
  if (!isTextbook) return text.whole(labels.move(move), text.makeWay(aim));
  const areAllAbove = state.towers[from]?.filter((other) => other < disk).length === disk - 1;
  const reason = (areAllAbove ? text.clearAbove : text.gather)(aim, disk - 1, labels.peg(3 - from - goal));
  return text.whole(labels.move(move), reason);
}
