/** The page as a SCORM 1.2 activity: resume, save and score. */

import type { HanoiTowerElement } from "../../api/element.js";
import { type Options, PUZZLE_OPTIONS, puzzleOf } from "../../api/options.js";
import type { HanoiEvents } from "../../api/types.js";
import { pageWords } from "../../words/page.js";
import { isForWatching } from "../controls.js";
import { overlay } from "../link.js";
import { showNotice } from "../notice.js";
import { setOptions } from "../set-options.js";
import { throttled } from "../throttle.js";
import { Lms } from "./lms.js";
import { fromSuspendData, toSuspendData } from "./suspend-data.js";

const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";

export class ScormActivity {
  private earlierMoves = 0n;
  /** The puzzle that may be scored: the lecturer's, or what is left of it after `earlierMoves`. */
  private scoredPuzzle: string;
  private wasScored = true;
  private hasWarned = false;
  private isFinished = false;
  private readonly startedAt = Date.now();

  private constructor(
    private readonly element: HanoiTowerElement,
    private readonly lms: Lms,
    private readonly assigned: Options,
  ) {
    this.scoredPuzzle = puzzleOf(assigned);
  }

  /** `undefined` outside a course system. */
  static connect(element: HanoiTowerElement, assigned: Options): ScormActivity | undefined {
    const lms = Lms.connect();
    return lms && new ScormActivity(element, lms, assigned);
  }

  /** The options to open with. */
  resume(): Options {
    // Moodle turns "not attempted" into "completed" on exit.
    this.save(["", "not attempted"].includes(this.lms.get(STATUS)) ? { [STATUS]: "incomplete" } : {});
    const data = this.lms.get("cmi.suspend_data");
    const progress = fromSuspendData(data);
    if (data && !progress) showNotice(pageWords.resumeFailed);
    if (!progress) return this.assigned;
    this.earlierMoves = progress.earlierMoves;
    if (this.earlierMoves) {
      this.scoredPuzzle = puzzleOf(progress.options);
      this.offerStartOver(pageWords.resumedWithout(this.earlierMoves));
    }
    return overlay(this.assigned, progress.options);
  }

  /** Call once the element is ready. */
  track(): void {
    const saver = throttled(() => this.saveProgress(), { burst: 20, everyMs: 1000 });
    this.element.addEventListener("hanoi-change", saver.request);
    this.element.addEventListener("hanoi-change", () => this.noteOtherPuzzle());
    this.noteOtherPuzzle();
    this.element.addEventListener("hanoi-solved", ({ detail }) => void this.solved(detail));
    document.addEventListener("visibilitychange", saver.flush);
    addEventListener("pagehide", () => this.finish());
  }

  private get isScored(): boolean {
    return puzzleOf(this.element.options()) === this.scoredPuzzle;
  }

  private noteOtherPuzzle(): void {
    if (this.wasScored && !this.isScored) this.offerStartOver(pageWords.otherPuzzle);
    this.wasScored = this.isScored;
  }

  private offerStartOver(message: string): void {
    showNotice(message, { label: pageWords.startOver, run: () => this.startOver() });
  }

  private startOver(): void {
    this.earlierMoves = 0n;
    this.scoredPuzzle = puzzleOf(this.assigned);
    setOptions(this.element, this.assigned);
  }

  private saveProgress(more: Record<string, string> = {}): void {
    const { element, isScored } = this;
    const options = element.options();
    const data = toSuspendData(
      { options, earlierMoves: isScored ? this.earlierMoves : 0n },
      element.towers(),
      element.moves_made(),
    );
    // What is left of another puzzle must not pass for what is left of the lecturer's.
    const isMisleading = !isScored && fromSuspendData(data)?.earlierMoves;
    this.save({ "cmi.suspend_data": isMisleading ? "" : data, ...more });
  }

  private async solved({ moves, best, assisted }: HanoiEvents["hanoi-solved"]): Promise<void> {
    if (!this.isScored) return;
    if (assisted) {
      // Where nobody can play by hand, watching to the end is the whole task.
      if (isForWatching(this.assigned)) this.saveProgress({ [STATUS]: "completed" });
      else showNotice(pageWords.notScored);
      return;
    }
    const made = this.earlierMoves + moves;
    const fewest = this.earlierMoves ? await solverCount(this.assigned, made) : best;
    const score = made <= fewest ? 100 : Math.min(99, Math.round((100 * Number(fewest)) / Number(made)));
    const highest = String(Math.max(score, Number(this.lms.get(SCORE)) || 0));
    this.saveProgress({
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      [SCORE]: highest,
      [STATUS]: "completed",
    });
  }

  private finish(): void {
    if (this.isFinished) return;
    const seconds = Math.round((Date.now() - this.startedAt) / 1000);
    const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
      String(Math.floor(part)).padStart(2, "0"),
    );
    this.saveProgress({ "cmi.core.session_time": time.join(":") });
    this.isFinished = true;
    this.lms.finish();
  }

  private save(values: Record<string, string>): void {
    if (this.isFinished || this.lms.save({ ...values, "cmi.core.exit": "suspend" }) || this.hasWarned) return;
    this.hasWarned = true;
    showNotice(pageWords.saveFailed);
  }
}

/** The solver's count for a puzzle that is no longer on the board, or `most` if that is less. */
async function solverCount(options: Options, most: bigint): Promise<bigint> {
  const scratch = document.createElement("hanoi-tower");
  for (const name of PUZZLE_OPTIONS) if (options[name]) scratch.setAttribute(name, options[name]);
  await scratch.ready;
  while (scratch.moves_made() < most && scratch.next_move());
  return scratch.moves_made();
}
