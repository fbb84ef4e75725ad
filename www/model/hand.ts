import type { Move } from "../api/from-rust.js";
import { words } from "../words/element.js";
import type { Clock } from "./clock.js";
import { whyIllegal } from "./messages.js";
import type { HandPlace, Point } from "./outside.js";
import type { Status } from "./status.js";
import type { Store } from "./store.js";
import type { Timeline } from "./timeline.js";

/** The top disk of `peg`, lifted. The game does not know of it until it is dropped. */
export interface Held extends HandPlace {
  readonly peg: number;
  readonly count: number;
  /** The pegs that can take it. */
  readonly targets: readonly number[];
}

/** What the hand can do in a lesson. */
export interface Grip {
  /** Takes a tap on a peg as an answer. Returns whether it did. */
  tap(peg: number): boolean;
  /** `undefined` if there is nothing to lift. */
  take(peg: number): { count: number; targets: number[] } | undefined;
  /** Returns whether the disks stay on `to`. */
  put(held: Held, to: number): boolean;
}

/** Lifts, carries and drops a disk. */
export class Hand {
  private lifted?: Held;

  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly clock: Clock,
    private readonly timeline: Timeline,
    private readonly grip?: Grip,
  ) {
    store.whenSettled(() => {
      this.lifted = undefined;
    });
    store.whenRefreshed(() => {
      if (this.lifted && !store.state.can.moveByHand) this.lifted = undefined;
    });
  }

  get held(): Held | undefined {
    return this.lifted;
  }

  /** A tap on a peg, or its key. */
  choose(peg: number): void {
    if (this.lifted) this.drop(peg);
    else if (!this.grip?.tap(peg)) this.lift(peg);
  }

  /** With a `pointer` the disk is dragged. Without one it hovers over its peg. */
  lift(peg: number, pointer?: Point): void {
    const { store, status } = this;
    if (!store.state.can.moveByHand) return;
    this.clock.stop();
    const taken = this.grip ? this.grip.take(peg) : this.topDisk(peg);
    store.settle();
    const disk = store.state.towers[peg]?.at(-1);
    if (disk === undefined) {
      status.say(() => words.status.emptyPeg(store.labels.peg(peg)));
      return;
    }
    if (!taken) return;
    const { count, targets } = taken;
    this.lifted = { peg, over: peg, pointer, count, targets };
    if (!pointer) store.animator.lift(peg, count);
    const targetNames = (): string[] => targets.map((target) => store.labels.peg(target));
    status.say(() => words.status.holding(store.labels.disk(disk), count, targetNames()));
  }

  carry({ over, pointer }: HandPlace): void {
    if (!this.lifted) return;
    this.lifted = { ...this.lifted, over, pointer };
    this.store.animator.stop();
    this.store.listener.changed();
  }

  /** Lets go of the held disk over `peg`, or away from every peg. */
  drop(peg?: number): void {
    const { store, status, lifted } = this;
    if (!lifted) return;
    const isPutBack = peg === undefined || peg === lifted.peg;
    if (isPutBack) {
      const disk = store.state.towers[lifted.peg]?.at(-1);
      status.say(() => words.status.putBack(store.labels.disk(disk), lifted.count, store.labels.peg(lifted.peg)));
    } else if (this.grip ? this.grip.put(lifted, peg) : this.tryMove(lifted.peg, peg)) {
      return;
    }
    this.lifted = undefined;
    store.animator.release(lifted.peg, lifted, !isPutBack);
  }

  private topDisk(peg: number): ReturnType<Grip["take"]> {
    return { count: 1, targets: this.store.session.legal_moves().flatMap(({ from, to }) => (from === peg ? to : [])) };
  }

  /** Makes a move by hand, or says why not. Returns whether it was made. */
  private tryMove(from: number, to: number): boolean {
    const { store } = this;
    if (!store.state.can.moveByHand) return false;
    const illegal = store.session.why_illegal(from, to);
    if (illegal) this.status.say(whyIllegal(store, illegal));
    else this.play(from, to);
    return !illegal;
  }

  /** As `tryMove`, for a click that may have been meant as a step back. Any moves that it drops are kept. */
  tryMoveOnMap({ from, to }: Move): void {
    this.store.session.note_jump();
    this.tryMove(from, to);
  }

  /** As `Timeline.play`, but a disk that is in the hand comes down from there. */
  play(from: unknown, to: unknown): Move {
    return this.timeline.play(from, to, this.lifted?.peg === from ? this.lifted : undefined);
  }
}
