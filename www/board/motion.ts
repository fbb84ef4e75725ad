import type { Layout, Towers } from "../api/from-rust.js";
import type { Frozen } from "../model/frozen.js";
import type { Held } from "../model/hand.js";
import type { Animator, HandPlace } from "../model/outside.js";
import type { BoardSize, InFlight } from "../model/painter.js";
import { prefersReducedMotion } from "../ui/motion-preference.js";

/** The top `count` disks of `peg`, between that peg and `origin`: a hand, or the top of another stack. */
interface Trip {
  peg: number;
  count: number;
  origin: HandPlace | number;
  seconds: number;
  /** From the time gone, 0 to 1, to the place between origin and peg, 0 to 1. */
  course: (time: number) => number;
}

const LIFT_SECONDS = 0.14;
const RELEASE_SECONDS = 0.28;
const REFUSAL_SECONDS = 1.6;

/** How the picture is catching up with the state. A new trip replaces the one before, whose disks are then at rest. */
export class Motion implements Animator {
  private trip?: Trip;
  private time = 0;
  /** Starts when `trip` ends. */
  private next?: Trip;

  get isMoving(): boolean {
    return this.trip !== undefined;
  }

  stop(): void {
    this.trip = this.next = undefined;
  }

  fly({ from, to }: { from: number; to: number }, count: number, seconds: number): void {
    this.begin({ peg: to, count, origin: from, seconds, course: (time) => time });
  }

  lift(peg: number): void {
    this.begin({ peg, count: 1, origin: { over: peg }, seconds: LIFT_SECONDS, course: (time) => 1 - time });
  }

  release(peg: number, { over, pointer }: HandPlace): void {
    this.begin({ peg, count: 1, origin: { over, pointer }, seconds: RELEASE_SECONDS, course: (time) => time });
  }

  /** The top disk of `from` goes as far as above `to`, waits, and comes back. */
  refuse(from: number, to: number): void {
    const course = (time: number): number => Math.max(0, Math.abs(time - 0.5) * 3 - 0.5);
    const trip = { peg: from, count: 1, origin: { over: to }, seconds: REFUSAL_SECONDS, course };
    if (this.trip) this.next = trip;
    else this.begin(trip);
  }

  hurry(seconds: number): void {
    if (this.trip) this.trip.seconds = Math.min(this.trip.seconds, seconds);
  }

  tick(seconds: number): void {
    if (!this.trip) return;
    this.time += seconds / this.trip.seconds;
    if (this.time >= 1) this.begin(this.next);
  }

  /** What to paint away from its peg: the trip under way, or else the disk that is `held`. */
  inFlight(layout: Layout, size: BoardSize, towers: Frozen<Towers>, held?: Held): InFlight | undefined {
    const place = (origin: HandPlace | number): { x: number; y: number } => {
      const centre = (peg: number): number => layout.column * (peg + 0.5);
      if (typeof origin === "number")
        return { x: centre(origin), y: layout.floor - layout.pitch * (towers[origin]?.length ?? 0) };
      if (!origin.pointer) return { x: centre(origin.over), y: layout.rodTop - layout.rise / 2 };
      const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
      const margin = layout.column / 4;
      const foot = origin.pointer.y * size.height + layout.pitch / 2;
      return {
        x: within(origin.pointer.x * size.width, margin, size.width - margin),
        y: within(foot, layout.pitch + 20, layout.floor),
      };
    };
    const { trip } = this;
    if (trip) return { peg: trip.peg, count: trip.count, ...place(trip.origin), progress: trip.course(this.time) };
    return held && { peg: held.peg, count: 1, ...place(held), progress: 0 };
  }

  private begin(trip?: Trip): void {
    this.trip = trip?.seconds && !prefersReducedMotion() ? trip : undefined;
    this.next = undefined;
    this.time = 0;
  }
}
