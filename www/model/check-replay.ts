import type { CheckedList, Feedback, Mark, RefusedMove } from "#wasm";
import { words } from "../words/element.js";
import { solves } from "./check-class.js";
import type { CheckResult } from "./check-job.js";
import { whyRefused } from "./messages.js";
import type { Playback } from "./playback.js";
import type { Status } from "./status.js";
import type { Store } from "./store.js";
import type { Review, Timeline } from "./timeline.js";

/** A longer list opens just before its end, or its fault, instead of replaying for minutes. */
const LONGEST_REPLAYED = 40n;
const MOVES_BEFORE_END = 4n;

/** One checked list on the board, with its text line by line. Lines count from 1. It owns the list's wasm memory. */
export class CheckReplay {
  readonly mark: Mark;
  private readonly failure: string;
  /** The feedback, and the options that it was worded for. */
  private worded?: { key: string; feedback: Feedback };
  private readonly list?: CheckedList;
  /** Read at once, because the replay can reach its end after the list is freed. */
  private readonly refused?: RefusedMove;
  private review?: Review;
  /** The line chosen in the text, while the game stands after `made` moves. */
  private chosen?: { line: number; made: bigint };

  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly timeline: Timeline,
    { mark, list, failure = "" }: CheckResult,
    /** Whether the puzzle that it was held to may not be the one that was meant. */
    readonly isInDoubt: boolean,
  ) {
    this.mark = mark;
    this.failure = failure;
    this.list = list;
    this.refused = list?.refused_move();
  }

  get feedback(): Feedback {
    if (!this.list) return { outcome: this.failure, advice: undefined, listing: [], reading: "", skippedLines: [] };
    const { settings, can } = this.store.state;
    const key = `${settings.labels} ${can.useSolver}`;
    if (this.worded?.key !== key) this.worded = { key, feedback: this.store.session.feedback(this.list) };
    return this.worded.feedback;
  }

  get lineCount(): number {
    return this.list?.line_count() ?? 0;
  }

  /** The line of the first wasted move. */
  get wastedLine(): number | undefined {
    const { firstWasted } = this.mark;
    return firstWasted && this.list?.line_of(firstWasted - 1);
  }

  /** The line that was chosen, or else that of the latest move made, or else the one at fault. */
  get currentLine(): number | undefined {
    const { made } = this.store.state;
    if (this.chosen?.made === made) return this.chosen.line;
    if (!this.review || !this.isOnBoard) return this.mark.line;
    const lineOfMove = (number: number): number | undefined => this.list?.line_of(Math.max(0, number - 1));
    return made < this.review.length ? lineOfMove(Number(made)) : (this.mark.line ?? lineOfMove(this.mark.moves));
  }

  get isOnBoard(): boolean {
    return this.review !== undefined && this.timeline.review === this.review;
  }

  private get isUnsure(): boolean {
    return solves(this.mark) && (this.isInDoubt || this.mark.hasCrashed);
  }

  lineText(line: number): string {
    return this.list?.line_text(line) ?? "";
  }

  /** Takes the board to just after that line. */
  chooseLine(line: number): void {
    if (this.list && this.isOnBoard) {
      this.timeline.goTo(BigInt(this.list.legal_moves_through(line)));
      if (line === this.mark.line) this.atEnd();
    }
    this.chosen = { line, made: this.store.state.made };
    this.store.listener.changed();
  }

  /** Makes the list the timeline and replays it, up to the move that is refused. */
  start(playback: Playback): void {
    const { store, timeline, list } = this;
    if (!list || !store.session.adopt_list(list)) {
      this.status.say(words.check.notReplayed);
      return;
    }
    this.attach();
    const length = store.state.recorded;
    timeline.seek(length > LONGEST_REPLAYED ? length - MOVES_BEFORE_END : 0n);
    if (length === 0n) this.atEnd();
    else playback.start(true);
  }

  /** The game's record is this list's legal moves. */
  attach(): void {
    this.timeline.gameReplaced({ isUnsure: this.isUnsure, atEnd: () => this.atEnd() });
    this.review = this.timeline.review;
  }

  /** The game goes on without the text. */
  free(): void {
    this.list?.free();
  }

  private atEnd(): void {
    const { verdict, line = 0 } = this.mark;
    if (this.isUnsure) this.status.say(this.mark.hasCrashed ? words.check.endsInCrash : words.check.endsInDoubt);
    if (verdict === "unfinished") this.status.say(words.check.listEnds);
    if (verdict !== "illegal") return;
    const { refused } = this;
    this.status.say(() => words.check.refused(line, refused ? whyRefused(this.store, refused) : words.check.noSuchPeg));
    if (refused) this.timeline.showRefused(refused);
  }
}
