/** Sentences for the status region, from the state of a game. */

import type { Illegal, RefusedMove, State } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { words } from "../words/element.js";
import type { Store } from "./store.js";

const { status } = words;

function rule({ puzzle, labels }: Store): string {
  return status.rule[puzzle.rules](labels.peg(0), labels.peg(1), labels.peg(2));
}

export function headline({ puzzle, labels, state }: Store, isWon: boolean): string {
  if (isWon) return status.won(state.made);
  return puzzle.goalPeg === undefined
    ? status.matchGoal
    : status.goal(labels.peg(puzzle.goalPeg), puzzle.startPeg !== undefined);
}

export function rules(store: Store, isByHand = store.state.can.moveByHand): string {
  if (store.puzzle.startsSolved) return status.alreadySolved;
  return status.rules(isByHand, rule(store));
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

/** What follows the headline of a win. */
export function verdictOnWin({ made, isAssisted, distance }: Frozen<State>): string {
  return distance ? status.howWon(made - distance.fromStart.moves, distance.fromStart.quality, isAssisted) : "";
}
