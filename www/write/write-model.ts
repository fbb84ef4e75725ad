import type { Assessment } from "../api/from-rust.js";
import type { ProgramLanguage } from "../api/runtimes.js";
import type { StudyHost, StudySettings } from "../api/study.js";
import type { PuzzleOptions, RunOptions, RunResult } from "../api/types.js";
import { BoardModel } from "../model/board-model.js";
import type { Animator } from "../model/outside.js";
import { optionsOf } from "../model/puzzle-options.js";
import { Store } from "../model/store.js";
import { writeWords as words } from "../words/write.js";
import { Draft } from "./draft.js";
import { answersIn, checkedRequest, refusal } from "./request.js";
import { type Outcome, Runs } from "./runs.js";
import { languageOf, sourceInFile, whyTooLong } from "./source.js";
import type { Case } from "./trial.js";
import { Viewer } from "./viewer.js";

/** The input starts as the puzzle's disks, unless a program would then run into a limit. */
const MOST_DISKS_OFFERED = 12;

/** Write as its views see it. It has a board of its own, so the element's game is never touched. */
export class WriteModel extends BoardModel {
  readonly draft: Draft;
  readonly runs: Runs;
  readonly viewer: Viewer;
  /** The run that is on the board, and what the student may be told of it. */
  shown?: { case: Case; assessment: Assessment };
  /** Why the latest command did nothing. */
  problem?: string;
  private settings?: StudySettings;
  /** Settles when the host's latest `run()` has its result. */
  private hostsRun: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: StudyHost,
    changed: () => void,
    animator: Animator,
  ) {
    // The board's own events stay inside: a program's moves are not the element's game.
    super(new Store({ changed, emit: () => {} }, animator));
    this.store.session.set_view_option("controls", "watch");
    this.draft = new Draft(host);
    this.viewer = new Viewer(this.store, this.whole.timeline, this);
    this.runs = new Runs(host, {
      changed,
      judged: ({ first }) => this.show(first),
      sizesTried: (outcome) => this.showFirstFailure(outcome),
      couldNotStart: (message) => this.complain(message),
    });
  }

  /** The lines of the program's input. */
  get input(): string {
    const disks = this.settings?.puzzle.disks ?? 0;
    return this.host.notes.programInput ?? String(disks <= MOST_DISKS_OFFERED ? disks : 3);
  }

  set input(lines: string) {
    this.host.notes.programInput = lines;
  }

  /** The task's call, if it has one. */
  get call(): string | undefined {
    return this.settings?.call?.trim() || undefined;
  }

  get isBadCall(): boolean {
    return this.call !== undefined && !/^[^(]+\(.*\)$/s.test(this.call);
  }

  get isMoving(): boolean {
    return this.playback.isPlaying;
  }

  follow(settings: StudySettings): void {
    const before = this.settings;
    this.settings = settings;
    const isNewPuzzle = JSON.stringify(settings.puzzle) !== JSON.stringify(before?.puzzle);
    const isNewTask = settings.call !== before?.call || settings.can.useSolver !== before?.can.useSolver;
    if (isNewPuzzle && before) this.host.notes.programInput = undefined;
    if (this.draft.follow(settings) || isNewPuzzle || isNewTask) {
      this.viewer.clear(optionsOf(settings.puzzle));
      this.shown = undefined;
      this.runs.clear();
      const error = { code: "bad-option", message: words.badCall };
      if (this.isBadCall) queueMicrotask(() => this.host.emit("hanoi-error", error));
    }
    if (settings.labels === before?.labels) return;
    this.store.session.set_view_option("labels", settings.labels);
    this.store.refresh();
    if (this.shown) this.assess(this.shown.case);
  }

  tick(seconds: number): void {
    this.viewer.tick(seconds);
  }

  chooseLanguage(language: ProgramLanguage): void {
    this.draft.setLanguage(language);
    // A choice that was made for the skeleton says nothing of a program that is pasted later.
    this.draft.isLanguageChosen = !this.draft.isSkeleton;
    this.complain(undefined);
  }

  async openFile(file: File): Promise<void> {
    try {
      this.draft.replace(await sourceInFile(file, this.draft.language));
      this.complain(undefined);
    } catch (error) {
      this.complain((error as Error).message);
    }
  }

  run(): void {
    const { draft, call } = this;
    const [language, answers] = [draft.isLanguageChosen ? undefined : languageOf(draft.text), answersIn(this.input)];
    const lacksSize = call && !/^\s*\d+\s*$/.test(answers[0] ?? "");
    this.complain(
      whyTooLong(draft.text) ?? (language === "other" ? words.otherLanguage : lacksSize ? words.needsSize : undefined),
    );
    if (this.problem || this.isBadCall) return;
    if (language && language !== "other") draft.setLanguage(language);
    const order = { source: draft.text, answers, call, puzzle: this.task };
    // A failure to start is on the screen, and in an event.
    this.runs.begin(draft.language, order, async () => {}).catch(() => {});
  }

  /** Runs it again, with one more answer. */
  answer(text: string): void {
    const answers = [...(this.runs.outcome?.trial.order.answers ?? []), text];
    this.input = `${answers.join("\n")}${text ? "" : "\n"}`;
    this.run();
  }

  /** Puts one of the latest trial's runs on the board. */
  show(each: Case): void {
    if (!this.settings) return;
    this.assess(each);
    this.viewer.show(each, this.boardFor(each, this.settings), this.settings.speed);
  }

  /** The element's `run()`. A call waits for the result of the one before. */
  runForHost(source: unknown, options: RunOptions | undefined): Promise<RunResult> {
    const { input, puzzle, ...program } = checkedRequest(source, options, this.draft.language);
    if (this.isBadCall) throw refusal("bad-option", words.badCall);
    const result = this.hostsRun.then(() => {
      const { call } = this;
      this.draft.replace(program);
      this.input = call ? String(puzzle.disks ?? (Number.parseInt(input, 10) || this.settings?.puzzle.disks)) : input;
      this.complain(undefined);
      this.host.openWrite();
      return this.runs.begin(
        program.language,
        { source: program.text, answers: answersIn(this.input), call, puzzle },
        resultOf,
      );
    });
    this.hostsRun = result.catch(() => {});
    return result;
  }

  /** The element's puzzle. If that is a tower, the program says how many disks it has. */
  private get task(): PuzzleOptions {
    const puzzle = this.settings?.puzzle;
    if (!puzzle) return {};
    const { disks, ...rest } = optionsOf(puzzle);
    return puzzle.startPeg !== undefined && puzzle.goalPeg !== undefined ? rest : { disks, ...rest };
  }

  /** The puzzle to show if the run has no moves. */
  private boardFor({ disks }: Case, { puzzle }: StudySettings): PuzzleOptions {
    return disks ? { ...this.runs.outcome?.trial.order.puzzle, disks } : optionsOf(puzzle);
  }

  /** A diagnosis is most of the solution, so an exercise gets none. */
  private assess(each: Case): void {
    const { labels = "numbers", can } = this.settings ?? {};
    this.shown = { case: each, assessment: each.run.assessment(labels, can?.useSolver ?? false) };
  }

  /** A program that is right for the size that was asked may be wrong for another. */
  private showFirstFailure({ trial, first, mark }: Outcome): void {
    const failure = trial.sizes.find((size) => size.case?.assessment.passes === false)?.case;
    if (failure && mark && !mark.finished && first.assessment.passes && this.shown?.case === first) this.show(failure);
  }

  private complain(problem: string | undefined): void {
    this.problem = problem;
    this.store.listener.changed();
  }
}

async function resultOf({ trial, first }: Outcome): Promise<RunResult> {
  if (trial.isStopped) throw refusal("stopped", words.stopped);
  const { error, faultyLine } = first.assessment;
  const known = { ...(error && { error }), ...(faultyLine && { faulty_line: faultyLine }) };
  return { output: first.log.output(), report: await trial.reportOn(first), ...known };
}
