import type { PuzzleView, Rules } from "../api/from-rust.js";
import type { PuzzleOptions, Report } from "../api/types.js";
import { words } from "../words/element.js";
import { type CheckResult, runCheck, type Submission } from "./check-job.js";
import { CheckReplay } from "./check-replay.js";
import type { Frozen } from "./frozen.js";
import type { Playback } from "./playback.js";
import type { Status } from "./status.js";
import type { Store } from "./store.js";
import type { Timeline } from "./timeline.js";

export type ShownList = Omit<CheckReplay, "start" | "free">;

/** What there is to show of the latest check. */
export interface CheckState {
  /** Whether lists are held to the puzzle on the board. Otherwise theirs is worked out. */
  readonly usesBoard: boolean;
  readonly submissions: readonly Submission[];
  /** For several submissions: a report for each one checked so far. */
  readonly reports: readonly Report[];
  /** The submission that is open, by its index. */
  readonly shown?: { readonly index: number; readonly list: ShownList };
  /** How far the check under way has come. */
  readonly percent?: number;
  /** How many results have arrived, so that a view can tell a new one. */
  readonly resultCount: number;
}

export function solves({ verdict }: Report): boolean {
  return verdict === "optimal" || verdict === "solved";
}

/** Checks pasted text or files, and puts one of them on the board. */
export class Checker {
  private current: CheckState = { usesBoard: false, submissions: [], reports: [], resultCount: 0 };
  private replay?: CheckReplay;
  /** The puzzle that the submissions are held to. */
  private puzzle: PuzzleOptions = {};
  /** While the board has the puzzle of a replayed list, "as on the board" still means the one that was set. */
  private displaced?: { set: Frozen<PuzzleView>; by: Frozen<PuzzleView> };
  private latestJob = 0;

  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly timeline: Timeline,
    private readonly playback: Playback,
  ) {}

  get state(): CheckState {
    return this.current;
  }

  private get setPuzzle(): Frozen<PuzzleView> {
    const { puzzle } = this.store;
    return this.displaced?.by === puzzle ? this.displaced.set : puzzle;
  }

  /** A list cannot tell its rules, so those come from the board even when the rest is worked out. */
  check(submissions: readonly Submission[]): void {
    void this.checkAll(submissions, this.setPuzzle.rules);
  }

  /** A sample is a classic puzzle, whatever the board has. */
  checkSample(sample: Submission): void {
    this.update({ usesBoard: false });
    void this.checkAll([sample], "classic");
  }

  useBoard(usesBoard: boolean): void {
    this.update({ usesBoard });
    this.check(this.current.submissions);
  }

  /** Opens one of the submissions, once they are all checked. */
  async show(index: number): Promise<void> {
    const { submissions, reports } = this.current;
    const submission = submissions[index];
    const isMarking = submissions.length > 1 && reports.length < submissions.length;
    const checked = submission && !isMarking && (await this.run(submission, true));
    if (!checked) return;
    const set = this.setPuzzle;
    const replay = new CheckReplay(this.store, this.status, this.timeline, checked);
    replay.start(this.playback);
    this.displaced = { set, by: this.store.puzzle };
    this.close();
    this.replay = replay;
    this.update({ shown: { index, list: replay }, resultCount: this.current.resultCount + 1 });
  }

  private async checkAll(submissions: readonly Submission[], rules: Rules): Promise<void> {
    const { pegs, start, goal } = this.setPuzzle;
    const isFixed = this.current.usesBoard || !this.store.state.can.changePuzzle;
    this.puzzle = isFixed ? { pegs, rules, start: start.join("/"), goal: goal.join("/") } : { rules };
    this.close();
    this.update({ submissions, reports: [] });
    if (submissions.length === 1) return this.show(0);
    for (const submission of submissions) {
      const checked = await this.run(submission, false);
      if (!checked) return;
      checked.list?.free();
      this.update({ reports: [...this.current.reports, checked.report] });
    }
    this.update({ resultCount: this.current.resultCount + 1 });
    if (submissions.length)
      this.status.say(words.check.filesChecked(this.current.reports.filter(solves).length, submissions.length));
  }

  /** A later job takes over from an earlier one, which then returns nothing. */
  private async run(submission: Submission, loadsGame: boolean): Promise<CheckResult | undefined> {
    const job = ++this.latestJob;
    const noteProgress = (percent?: number): boolean => {
      if (job === this.latestJob && percent !== this.current.percent) this.update({ percent });
      return job === this.latestJob;
    };
    const checked = await runCheck(submission, this.puzzle, loadsGame, noteProgress);
    if (noteProgress(undefined)) return checked;
    checked?.list?.free();
    return undefined;
  }

  private close(): void {
    this.replay?.free();
    this.replay = undefined;
    this.update({ shown: undefined });
  }

  private update(changes: Partial<CheckState>): void {
    this.current = { ...this.current, ...changes };
    this.store.listener.changed();
  }
}
