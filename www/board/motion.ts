import type { Layout, Towers } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { BoardSize } from "../api/pictures.js";
import type { Held } from "../model/hand.js";
import type { Animator, HandPlace, Point } from "../model/outside.js";
import type { InFlight } from "../model/painter.js";
import { prefersReducedMotion } from "../ui/motion-preference.js";

/** The top `count` disks of `peg`, between that peg and `origin`: a hand, or the top of a stack. */
interface Trip {
  peg: number;
  count: number;
  origin: HandPlace | number;
  seconds: number;
  /** From the time gone, 0 to 1, to the place between origin and peg, 0 to 1. */
  course: (time: number) => number;
  /** Moves the origin, by so many disk heights. */
  wobble?: (time: number) => Point;
  /** Starts when this one ends. */
  next?: Trip;
}

const LIFT_SECONDS = 0.14;
const RELEASE_SECONDS = 0.28;
const SETTLE_SECONDS = 0.16;
const SHAKE_SECONDS = 0.3;
const REFUSAL_SECONDS = 1.6;
const CELEBRATION_SECONDS = 1.3;

const forward = (time: number): number => time;
const stay = (): number => 0;
const bounce = (time: number): Point => ({ x: 0, y: -0.12 * Math.sin(time * Math.PI) });
const shake = (time: number): Point => ({ x: 0.22 * Math.sin(time * 6 * Math.PI), y: 0 });

/** How the picture is catching up with the state. A new trip replaces the one before, whose disks are then at rest. */
export class Motion implements Animator {
  private trip?: Trip;
  private time = 0;
  /** How far the celebration has gone, from 0 to 1. */
  celebration?: number;

  get isMoving(): boolean {
    return this.trip !== undefined || this.celebration !== undefined;
  }

  /** Whether the disks in flight are clear of their stack, as one that settles is not. */
  get isLifted(): boolean {
    return this.trip?.wobble !== bounce;
  }

  stop(): void {
    this.trip = this.celebration = undefined;
  }

  fly({ from, to }: { from: number; to: number }, count: number, seconds: number): void {
    this.begin({ peg: to, count, origin: from, seconds, course: forward });
  }

  lift(peg: number, count: number): void {
    this.begin({ peg, count, origin: { over: peg }, seconds: LIFT_SECONDS, course: (time) => 1 - time });
  }

  release(peg: number, { over, pointer, count = 1 }: HandPlace, isRefused?: boolean): void {
    const settle = { peg, count, origin: peg, seconds: SETTLE_SECONDS, course: stay, wobble: bounce };
    const fall = { peg, count, origin: { over, pointer }, seconds: RELEASE_SECONDS, course: forward, next: settle };
    this.begin(isRefused ? { ...fall, seconds: SHAKE_SECONDS, course: stay, wobble: shake, next: fall } : fall);
  }

  /** The top disk of `from` goes as far as above `to`, waits, and comes back. */
  refuse(from: number, to: number): void {
    const course = (time: number): number => Math.max(0, Math.abs(time - 0.5) * 3 - 0.5);
    const trip = { peg: from, count: 1, origin: { over: to }, seconds: REFUSAL_SECONDS, course };
    if (this.trip) this.trip.next = trip;
    else this.begin(trip);
  }

  hurry(seconds: number): void {
    if (this.trip) this.trip.seconds = Math.min(this.trip.seconds, seconds);
  }

  celebrate(): void {
    if (!prefersReducedMotion()) this.celebration = 0;
  }

  tick(seconds: number): void {
    if (this.trip) {
      this.time += seconds / this.trip.seconds;
      if (this.time >= 1) this.begin(this.trip.next);
    } else if (this.celebration !== undefined) {
      this.celebration += seconds / CELEBRATION_SECONDS;
      if (this.celebration >= 1) this.stop();
    }
  }

  /** What to paint away from its peg: the trip under way, or else the disk that is `held`. */
  inFlight(layout: Layout, size: BoardSize, towers: Frozen<Towers>, held?: Held): InFlight | undefined {
    const trip: Omit<Trip, "seconds"> | undefined =
      this.trip ?? (held && { peg: held.peg, count: held.count, origin: held, course: stay });
    if (!trip) return undefined;
    const { peg, count, origin } = trip;
    const place = (): { x: number; y: number } => {
      const centre = (peg: number): number => layout.column * (peg + 0.5);
      if (typeof origin === "number") {
        const below = (towers[origin]?.length ?? 0) - (origin === peg ? count : 0);
        return { x: centre(origin), y: layout.floor - layout.pitch * below };
      }
      if (!origin.pointer) return { x: centre(origin.over), y: layout.rodTop - layout.rise / 2 };
      const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
      const margin = layout.column / 4;
      const foot = origin.pointer.y * size.height + layout.pitch / 2;
      return {
        x: within(origin.pointer.x * size.width, margin, size.width - margin),
        y: within(foot, layout.pitch * Math.min(count, 4) + 20, layout.floor),
      };
    };
    const { x, y } = place();
    const wobble = trip.wobble?.(this.time) ?? { x: 0, y: 0 };
    return {
      peg,
      count,
      x: x + wobble.x * layout.pitch,
      y: y + wobble.y * layout.pitch,
      progress: trip.course(this.time),
    };
  }

  private begin(trip?: Trip): void {
    this.trip = trip?.seconds && !prefersReducedMotion() ? trip : undefined;
    this.time = 0;
  }
}
