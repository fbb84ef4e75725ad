import { prefersReducedMotion } from "../ui/motion-preference.js";
import type { Store } from "./store.js";

/** Moves a second. Above this, moves are skipped and the quick disks are drawn as a blur. */
const FASTEST_ANIMATED = 10;
const FASTEST_JUMPING = 3;

/** Turns time into a number of moves that are due. */
export class Clock {
  /** Moves that are due, fractions included; `undefined` while stopped. */
  private owed?: number;

  constructor(private readonly store: Store) {}

  get isRunning(): boolean {
    return this.owed !== undefined;
  }

  get speed(): number {
    return this.store.state.settings.speed;
  }

  get isSkipping(): boolean {
    return this.isRunning && this.speed > (prefersReducedMotion() ? FASTEST_JUMPING : FASTEST_ANIMATED);
  }

  /** With `lingers`, the first move is due only after a beat. */
  start(lingers: boolean): void {
    this.owed = lingers ? 0 : 1;
    this.store.listener.changed();
  }

  stop(): void {
    this.owed = undefined;
    this.store.listener.changed();
  }

  /** The moves that have come due. Unless it is skipping, they never pile up beyond one. */
  tick(seconds: number): bigint {
    if (this.owed === undefined) return 0n;
    const owed = this.owed + seconds * this.speed;
    this.owed = owed % 1;
    return BigInt(Math.floor(this.isSkipping ? owed : Math.min(owed, 1)));
  }
}
