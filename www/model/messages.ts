/** Sentences for the status region, from the state of a game. */

import type { Illegal, RefusedMove, State } from "../api/from-rust.js";
import { words } from "../words/element.js";
import type { Frozen } from "./frozen.js";
import type { Store } from "./store.js";

const { status } = words;

function rule({ puzzle, labels }: Store): string {
  return status.rule[puzzle.rules](labels.peg(0), labels.peg(1), labels.peg(2));
}

export function introduction(store: Store): string {
  const { puzzle, labels } = store;
  if (puzzle.startsSolved) return status.alreadySolved;
  return status.intro(puzzle.goalPeg === undefined ? undefined : labels.peg(puzzle.goalPeg), rule(store));
}

export function whyIllegal(store: Store, illegal: Illegal): string {
  const { labels } = store;
  switch (illegal.kind) {
    case "no-such-peg":
      return words.check.noSuchPeg;
    case "empty-peg":
      return status.emptyPeg(labels.peg(illegal.peg));
    case "larger-on-smaller":
      return status.tooLarge(labels.disk(illegal.disk), labels.disk(illegal.below), labels.peg(illegal.peg));
    case "forbidden":
      return status.forbidden(labels.peg(illegal.from), labels.peg(illegal.to), rule(store));
  }
}

/** For a move that a program asked for. */
export function whyRefused(store: Store, { illegal, from }: RefusedMove): string {
  return illegal ? whyIllegal(store, illegal) : words.check.notOnTop(store.labels.peg(from));
}

/** For a position that was reached without a move being shown. */
export function whereabouts(store: Store, { made, isSolved, isAssisted, distance }: Frozen<State>): string {
  if (made === 0n) return introduction(store);
  if (!isSolved || !distance) return status.at(made);
  return status.won(made, distance.fromStart.moves, distance.fromStart.quality, isAssisted);
}
