import { Study } from "#wasm";
import type { LineKind, Picker, Score, StudyView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { StudyHost, StudySettings } from "../api/study.js";
import { BoardModel } from "../model/board-model.js";
import type { Held } from "../model/hand.js";
import type { Animator } from "../model/outside.js";
import { Store } from "../model/store.js";
import { Film, moved } from "./film.js";
import { freshSeed, Saving } from "./saving.js";

/** The race's top speed is ten to this power, in moves a second. It takes about two seconds. */
export const FASTEST_RACE = 19;

/** A second tap on a peg within this time is the same tap. */
const DOUBLE_TAP_MS = 350;

/** Learn and Build as their views see them. It has a board of its own, so the element's game is never touched. */
export class StudyModel extends BoardModel {
  readonly film: Film;
  private readonly study = new Study();
  private readonly saving: Saving;
  private cachedView?: Frozen<StudyView>;
  private commands = 0;
  private lastTap?: { peg: number; time: number };

  constructor(
    private readonly host: StudyHost,
    changed: () => void,
    animator: Animator,
  ) {
    // The board's own events stay inside: a puzzle in a lesson is not the element's game.
    const emit = (name: string): void => void (name === "hanoi-solved" && this.raceEnded());
    super(new Store({ changed, emit }, animator), {
      tap: (peg) => this.tap(peg),
      take: (peg) => this.take(peg),
      put: (held, to) => this.put(held, to),
    });
    this.film = new Film(this.study, this.store, this.whole.status, this.whole.timeline, () => this.shotShown());
    this.saving = new Saving(this.study, host);
  }

  get view(): Frozen<StudyView> {
    this.cachedView ??= this.study.view();
    return this.cachedView;
  }

  /** How many commands there have been, so that the same reply to two tries can be told apart. */
  get commandCount(): number {
    return this.commands;
  }

  get alerts(): string[] {
    return this.saving.alerts;
  }

  get picker(): Picker | undefined {
    const control = this.view.lesson?.task?.control;
    return control?.kind === "pick" ? control.picker : undefined;
  }

  get isMoving(): boolean {
    return this.film.isPlaying || this.playback.isPlaying;
  }

  tick(seconds: number): void {
    this.film.tick(seconds);
    this.playback.tick(seconds);
  }

  follow(settings: StudySettings): void {
    if (!this.saving.follow(settings)) return;
    this.store.session.set_view_option("labels", settings.labels);
    this.film.advance();
    // A bad option stays until the student acts, so that it can still be copied and mended.
    if (this.alerts.length === 0) this.saving.save(this.view.lesson?.name);
  }

  // The lesson.

  next(): void {
    this.did(this.study.next());
  }

  back(): void {
    this.did(this.study.back());
  }

  showMe(): void {
    this.did(this.study.show_me());
    if (this.isRace) this.race(FASTEST_RACE);
  }

  resetBoard(): void {
    this.did(this.study.reset_board());
  }

  startAgain(): void {
    this.did(this.study.start_again(freshSeed()));
  }

  pick(choice: number): void {
    this.did(this.study.pick(choice));
  }

  type(text: string): void {
    this.did(this.study.type_in(text));
  }

  /** Plays on at ten to this power moves a second. */
  race(power: number): void {
    this.store.session.set_view_option("speed", `1e${power}`);
    this.store.refresh();
    if (!this.playback.isPlaying) this.playback.start();
  }

  // Build.

  run(): void {
    this.did(this.study.run());
  }

  showSize(disks: number): void {
    this.did(this.study.show_size(disks));
  }

  addLine(kind: LineKind): void {
    this.did(this.study.add_line(kind));
  }

  removeLine(line: number): void {
    this.did(this.study.remove_line(line));
  }

  /** Swaps it with the next. */
  swapLines(line: number): void {
    this.did(this.study.swap_lines(line));
  }

  fill(line: number, slot: number, choice: number): void {
    this.did(this.study.fill(line, slot, choice));
  }

  private get isRace(): boolean {
    return this.view.lesson?.task?.control.kind === "race";
  }

  private get takesPeg(): boolean {
    return this.picker === "pegs" || this.picker === "place-for-block";
  }

  private raceEnded(): void {
    if (this.isRace) this.did(this.study.win_race());
  }

  private tap(peg: number): boolean {
    if (!this.takesPeg) return false;
    const time = performance.now();
    // After a right answer, the second half of a double tap would be a wrong answer to the next question.
    const isRepeat = peg === this.lastTap?.peg && time - this.lastTap.time < DOUBLE_TAP_MS;
    if (!isRepeat || this.view.lesson?.task?.reply?.kind !== "right") this.pick(peg);
    this.lastTap = { peg, time };
    // A tap on the block's own peg gets a remark, and lifts the block.
    return this.picker !== "place-for-block" || this.view.lesson?.task?.reply?.kind !== "remark";
  }

  private take(peg: number): { count: number; targets: number[] } | undefined {
    // The lesson says that a tap is wanted.
    if (this.picker === "pegs") this.did(this.study.drag(peg, peg));
    const lifted = this.study.lifted(peg);
    if (lifted || this.view.lesson?.task?.drags) this.film.skipToEnd();
    return lifted;
  }

  private put(held: Held, to: number): boolean {
    this.did(this.takesPeg ? this.study.pick(to) : this.study.drag(held.peg, to));
    // A new shot empties the hand. A drag that breaks a rule brings none.
    if (this.hand.held) return false;
    this.store.animator.release(to, held);
    this.status.say(moved(this.store, held.count, held.peg, to));
    return true;
  }

  /** The event comes last, because its handlers may change the options. */
  private did(score: Score | undefined): void {
    this.commands++;
    this.refresh();
    this.film.advance();
    this.saving.save(this.view.lesson?.name);
    if (score) this.host.emit("hanoi-score", score);
  }

  /** A shot puts a new board up, so a race begins again at the monks' own speed. */
  private shotShown(): void {
    this.store.session.set_view_option("speed", "1");
    this.refresh();
  }

  private refresh(): void {
    this.cachedView = undefined;
    const takesHand = this.takesPeg || this.view.lesson?.task?.drags;
    this.store.session.set_view_option("controls", takesHand ? "full" : "watch");
    this.store.refresh();
  }
}
