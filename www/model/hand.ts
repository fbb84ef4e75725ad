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
  /** The pegs that can take it. */
  readonly targets: readonly number[];
}

/** Lifts, carries and drops a disk. */
export class Hand {
  private lifted?: Held;

  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly clock: Clock,
    private readonly timeline: Timeline,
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
    else this.lift(peg);
  }

  /** With a `pointer` the disk is dragged. Without one it hovers over its peg. */
  lift(peg: number, pointer?: Point): void {
    const { store, status } = this;
    if (!store.state.can.moveByHand) return;
    this.clock.stop();
    store.settle();
    const disk = store.state.towers[peg]?.at(-1);
    if (disk === undefined) {
      status.say(() => words.status.emptyPeg(store.labels.peg(peg)));
      return;
    }
    const targets = store.session.legal_moves().flatMap((move) => (move.from === peg ? move.to : []));
    this.lifted = { peg, over: peg, pointer, targets };
    if (!pointer) store.animator.lift(peg);
    const targetNames = (): string[] => targets.map((target) => store.labels.peg(target));
    status.say(() => words.status.holding(store.labels.disk(disk), targetNames()));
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
      status.say(() => words.status.putBack(store.labels.disk(disk), store.labels.peg(lifted.peg)));
    } else if (this.tryMove(lifted.peg, peg)) {
      return;
    }
    this.lifted = undefined;
    store.animator.release(lifted.peg, lifted, !isPutBack);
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
