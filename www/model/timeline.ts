import type { Move, RefusedMove } from "../api/from-rust.js";
import { puzzleScore } from "../api/score.js";
import type { HanoiError } from "../api/types.js";
import { words } from "../words/element.js";
import type { Clock } from "./clock.js";
import { hintFor } from "./hint.js";
import { headline, rules, verdictOnWin } from "./messages.js";
import type { HandPlace } from "./outside.js";
import type { Status } from "./status.js";
import type { Store } from "./store.js";
import { inDigits } from "./typed-number.js";

/** A program's moves, for as long as the record has their length. Playback stops at their end, and `atEnd` runs. */
export interface Review {
  readonly length: bigint;
  /** Reaching the goal is no win, because the program crashed or may have been set another goal. */
  readonly isUnsure?: boolean;
  atEnd?(): void;
}

export const STEP_SECONDS = 0.42;
/** A screen reader cannot keep up with more moves a second than this. */
export const FASTEST_ANNOUNCED = 2;

/** Moves the game along its timeline, and tells of each change. */
export class Timeline {
  private pointedAt?: Pick<Move, "from" | "to">;
  private reviewed?: Review;

  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly clock: Clock,
  ) {
    store.whenSettled(() => this.removeArrow());
    store.whenRefreshed(() => {
      if (this.reviewed && store.state.recorded !== this.reviewed.length) this.reviewed = undefined;
    });
  }

  /** A move to point out on the board. */
  get arrow(): Readonly<Pick<Move, "from" | "to">> | undefined {
    return this.pointedAt;
  }

  get review(): Review | undefined {
    return this.reviewed;
  }

  /** Whether the board should show a win. */
  get isWon(): boolean {
    const { isSolved, made } = this.store.state;
    return isSolved && made > 0n && !this.reviewed?.isUnsure;
  }

  get headline(): string {
    return headline(this.store, this.isWon);
  }

  get rules(): string {
    const { state } = this.store;
    return this.isWon ? verdictOnWin(state) : rules(this.store, state.can.moveByHand && !this.reviewed);
  }

  /** Where playback will stop: at the end of a review that lies ahead, or else of the timeline. */
  get end(): bigint {
    const { made, last } = this.store.state;
    return this.reviewed && made < this.reviewed.length ? this.reviewed.length : last;
  }

  /** Drag, tap, keys and scripts all end here. Throws for an illegal move. */
  play(from: unknown, to: unknown, hand?: HandPlace): Move {
    const move = this.store.session.play(from, to);
    this.clock.stop();
    this.moved(move, STEP_SECONDS, hand);
    return move;
  }

  nextMove(): Move | undefined {
    const move = this.store.session.next_move();
    if (move) this.moved(move, STEP_SECONDS);
    return move;
  }

  stepForward(): void {
    this.clock.stop();
    this.advance(STEP_SECONDS);
  }

  stepBack(): void {
    const { store } = this;
    this.clock.stop();
    const move = store.session.undo();
    if (!move) return;
    store.settle();
    store.animator.fly({ from: move.to, to: move.from }, 1, STEP_SECONDS);
    this.status.say(() => words.status.undone(store.labels.disk(move.disk), store.labels.peg(move.from)));
  }

  /** Throws for a move that is not on the timeline. */
  seek(moves: unknown): void {
    this.store.session.seek(moves);
    this.jumped();
  }

  /** A seek by someone's hand, which takes over from playback. */
  goTo(moves: bigint): void {
    this.clock.stop();
    this.seek(moves);
  }

  /** Returns whether there is such a move. If not, an alert says why. */
  goToTyped(typed: string): boolean {
    try {
      this.store.session.seek_typed(inDigits(typed));
    } catch (error) {
      this.status.alertAboutTyping(`${words.transport.goTo}: ${(error as HanoiError).message}`);
      return false;
    }
    this.clock.stop();
    this.jumped();
    return true;
  }

  hint(): void {
    const { store } = this;
    this.clock.stop();
    const move = store.session.hint();
    if (!move) return;
    store.settle();
    this.pointedAt = move;
    this.status.say(() => hintFor(store, move));
  }

  removeArrow(): void {
    this.pointedAt = undefined;
  }

  showSolution(): void {
    this.store.session.show_solution();
    this.store.refresh();
  }

  /** Drops any record ahead, so that the solver's way follows. */
  endRecordHere(): void {
    this.store.session.solve_from_here();
    this.reviewed = undefined;
    this.store.settle();
  }

  /** One move along the timeline, shown over `seconds`. */
  advance(seconds: number): void {
    const move = this.store.session.redo();
    if (move) this.moved(move, seconds);
  }

  /** Many moves along the timeline, unseen and unannounced. It stops at `end`. */
  skipTo(moves: bigint, end: bigint): void {
    const isPastEnd = moves > end;
    this.store.session.seek(isPastEnd ? end : moves);
    this.store.settle();
    this.arrived();
  }

  /** Shows a move being tried and coming back. */
  showRefused({ from, to, illegal }: RefusedMove): void {
    this.pointedAt = from === to ? undefined : { from, to };
    if (illegal && illegal.kind !== "empty-peg") this.store.animator.refuse(from, to);
  }

  /** The session has a new game. `review` is for one whose record a program made. */
  gameReplaced(review?: Omit<Review, "length">): void {
    this.store.forgetPuzzle();
    this.clock.stop();
    this.jumped();
    this.reviewed = review && { ...review, length: this.store.state.recorded };
  }

  /** The position has changed in a way that is not shown as a move. */
  jumped(): void {
    this.store.settle();
    this.sayWhereabouts();
  }

  sayWhereabouts(): void {
    const { made } = this.store.state;
    if (made === 0n || this.isWon) this.status.say(() => this.rules, "with-headline");
    else this.status.say(words.status.at(made), "unseen");
  }

  /** Play has gone forward. Events come last, because their handlers may change the game again. */
  arrived(move?: Move): void {
    const { store, reviewed } = this;
    const { made, isSolved, isAssisted, distance, can } = store.state;
    if (made >= this.end || made === reviewed?.length) this.clock.stop();
    if (isSolved) this.sayWhereabouts();
    if (this.isWon) store.animator.celebrate();
    if (made === reviewed?.length) reviewed.atEnd?.();
    if (move) store.listener.emit("hanoi-move", { ...move });
    if (isSolved && distance) {
      const win = { moves: made, best: distance.fromStart.moves, assisted: isAssisted };
      const score = puzzleScore(win, !can.moveByHand);
      store.listener.emit("hanoi-solved", win);
      if (score !== undefined) store.listener.emit("hanoi-score", { activity: "puzzle", score, finished: true });
    }
  }

  private moved(move: Move, seconds: number, hand?: HandPlace): void {
    const { store, clock } = this;
    store.settle();
    if (hand) store.animator.release(move.to, hand);
    else store.animator.fly(move, 1, seconds);
    if (!clock.isRunning || clock.speed <= FASTEST_ANNOUNCED) this.status.say(() => `${store.labels.move(move)}.`);
    this.arrived(move);
  }
}
