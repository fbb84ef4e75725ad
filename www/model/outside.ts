/** All that the model knows of the world outside it. The element supplies these. */

import type { HanoiEvents } from "../api/types.js";

export interface Listener {
  /** Something that a view may show has changed. */
  changed(): void;
  emit<Name extends keyof HanoiEvents>(name: Name, detail: HanoiEvents[Name]): void;
}

/** As fractions of the board's width and height, so that it survives a resize or a scaled slide. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a lifted disk is: at the pointer, or else hovering over a peg. */
export interface HandPlace {
  readonly over: number;
  readonly pointer?: Point;
  /** How many disks are lifted as one. */
  readonly count?: number;
}

/**
 * Told how the picture should catch up with a change that is already made. The model never waits for it, so any input
 * at any moment is safe.
 */
export interface Animator {
  /** Puts every disk at rest. */
  stop(): void;
  fly(pegs: { from: number; to: number }, disks: number, seconds: number): void;
  lift(peg: number, count: number): void;
  /** The top disk of `peg` comes down from the hand. One that was refused shakes first. */
  release(peg: number, hand: HandPlace, isRefused?: boolean): void;
  /** The top disk of `from` tries to go to `to`, and comes back. */
  refuse(from: number, to: number): void;
  /** Shortens the flight under way to at most this long. */
  hurry(seconds: number): void;
  /** Marks a win, once the last disk has landed. */
  celebrate(): void;
}
