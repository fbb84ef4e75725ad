import { words } from "../words/element.js";
import type { Clock } from "./clock.js";
import type { Hand } from "./hand.js";
import type { Status } from "./status.js";
import type { Store } from "./store.js";
import type { Timeline } from "./timeline.js";

/** Plays the timeline by the clock. */
export class Playback {
  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly clock: Clock,
    private readonly timeline: Timeline,
    private readonly hand: Hand,
  ) {}

  get isPlaying(): boolean {
    return this.clock.isRunning;
  }

  /** Whether it is too fast to show every move. */
  get isSkipping(): boolean {
    return this.clock.isSkipping;
  }

  /** With `lingers`, the position stays in view for a beat before the first move, and nothing is announced. */
  start(lingers = false): void {
    const { made, last } = this.store.state;
    if (last === 0n) {
      this.status.say(this.store.puzzle.startsSolved ? words.status.alreadySolved : words.status.nothingToReplay);
      return;
    }
    const startsOver = made === last;
    if (startsOver) this.timeline.seek(0);
    this.hand.drop();
    this.clock.start(lingers || startsOver);
    if (!lingers) this.status.say(words.status.playing);
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.clock.stop();
    this.status.say(words.status.paused(this.store.state.made));
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.start();
  }

  solveFromHere(): void {
    this.timeline.endRecordHere();
    if (!this.store.state.isSolved) this.start();
  }

  tick(seconds: number): void {
    if (!this.isPlaying) return;
    const { store, clock, timeline } = this;
    const [{ made }, { end }] = [store.state, timeline];
    if (made >= end) {
      clock.stop();
      return;
    }
    const flightSeconds = Math.min(0.85 / clock.speed, 1.4);
    // A flight keeps pace when the speed is raised under it.
    store.animator.hurry(flightSeconds);
    const due = clock.tick(seconds);
    if (due === 1n) timeline.advance(clock.isSkipping ? 0 : flightSeconds);
    else if (due > 1n) timeline.skipTo(made + due);
  }
}
