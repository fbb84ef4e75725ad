import { words } from "../words/element.js";
import type { Clock } from "./clock.js";
import type { Hand } from "./hand.js";
import type { Status } from "./status.js";
import type { Store } from "./store.js";
import { FASTEST_ANNOUNCED, type Timeline } from "./timeline.js";

/** In moves a second. It plays a timeline of this length in about a second. */
export function fastestSpeed(length: bigint): number {
  return Math.max(100, Number(length));
}

/** Plays the timeline by the clock. */
export class Playback {
  /** Where a replay stops, short of the solver's way on. */
  private replayEnd?: bigint;
  private isPausedHere = false;

  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly clock: Clock,
    private readonly timeline: Timeline,
    private readonly hand: Hand,
  ) {
    store.whenSettled(() => {
      this.isPausedHere = false;
    });
  }

  get isPlaying(): boolean {
    return this.clock.isRunning;
  }

  /** Whether it plays, or was paused where the game stands. */
  get isUnderWay(): boolean {
    return this.isPlaying || this.isPausedHere;
  }

  /** Whether it is too fast to show every move. */
  get isSkipping(): boolean {
    return this.clock.isSkipping;
  }

  /** With `lingers`, the position stays in view for a beat before the first move, and nothing is announced. */
  start(lingers = false, end?: bigint): void {
    const { made, last } = this.store.state;
    if (last === 0n) return;
    this.replayEnd = end;
    const startsOver = made === last;
    if (startsOver) this.timeline.seek(0);
    this.hand.drop();
    this.clock.start(lingers || startsOver);
    if (!lingers) this.status.say(words.status.playing, "unseen");
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.clock.stop();
    this.isPausedHere = true;
    this.status.say(words.status.paused(this.store.state.made), "unseen");
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.start();
  }

  /** Plays the solver's way from here, as a hint shows it. */
  solve(): void {
    this.timeline.endRecordHere();
    this.start();
  }

  /** Plays on through the record. At its end or beyond, plays the moves made so far again. */
  replay(): void {
    const { made, recorded } = this.store.state;
    const startsOver = made >= recorded;
    if (startsOver) this.timeline.seek(0);
    this.start(startsOver, startsOver ? made : recorded);
  }

  tick(seconds: number): void {
    if (!this.isPlaying) return;
    const { store, clock, timeline } = this;
    const { made } = store.state;
    const end = this.replayEnd ?? timeline.end;
    if (made >= end) {
      clock.stop();
      return;
    }
    // At this speed no move is announced, so the last message would stay.
    if (clock.speed > FASTEST_ANNOUNCED && made > 0n && this.status.tone !== "unseen") {
      this.status.say(words.status.playing, "unseen");
    }
    const flightSeconds = Math.min(0.85 / clock.speed, 1.4);
    // A flight keeps pace when the speed is raised under it.
    store.animator.hurry(flightSeconds);
    const due = clock.tick(seconds);
    if (due === 1n) timeline.advance(clock.isSkipping ? 0 : flightSeconds);
    else if (due > 1n) timeline.skipTo(made + due, end);
  }
}
