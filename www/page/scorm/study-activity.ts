/** A lesson, Build or Write as a SCORM 1.2 activity. Its scores come from the element's `hanoi-score` events. */

import type { HanoiTowerElement } from "../../api/element.js";
import { type Options, puzzleOf } from "../../api/options.js";
import type { HanoiEvents } from "../../api/types.js";
import { scormWords as words } from "../../words/scorm.js";
import { toQuery, without } from "../link.js";
import { showNotice } from "../notice.js";
import { Course, type Work } from "./course.js";
import type { Lms } from "./lms.js";
import { ScoreLine } from "./score-line.js";
import { fits, fromSuspendData, programIn, toSuspendData } from "./suspend-data.js";

const INVITATIONS: Record<string, string> = { build: words.line.runIt, write: words.line.runProgram };

/** A student's answers are the options that hold their work: `progress`, or in Write `program` and `code`. */
export class StudyActivity {
  private readonly course: Course;
  private readonly line: ScoreLine;
  private isTracking = false;
  private assignedPuzzle?: string;
  /** The answers that this visit began with. The element has none until its lesson has loaded. */
  private opening?: string;
  /** Whether the student has done anything in this visit. */
  private hasBegun = false;
  /** The saved work, for as long as the element does not have it. */
  private unopened?: { answers: Options; best: number };
  /** The latest answers that were short enough to store. */
  private storable?: Options;
  private isTooLong = false;
  private latestScore?: number;
  private best?: number;
  private hasFinished = false;

  constructor(
    private readonly element: HanoiTowerElement,
    private readonly assigned: Options,
    lms: Lms,
  ) {
    this.course = new Course(lms, {
      work: () => this.work(),
      savedWorkFound: (suspendData) => this.savedWorkFound(suspendData),
      standingChanged: () => this.showScore(),
    });
    const invitation = INVITATIONS[assigned.panel ?? ""] ?? words.line.doTheTasks;
    this.line = new ScoreLine(element, invitation, () => this.course.retry());
  }

  resume(beforeReload: Options = {}): Options {
    this.course.enter();
    // The tab's own copy of a program is the later, and is whole.
    if (this.isWrite && beforeReload.program !== undefined) [this.unopened, this.hasBegun] = [undefined, true];
    return { ...this.assigned, ...programIn(beforeReload), ...this.unopened?.answers };
  }

  track(): void {
    this.isTracking = true;
    this.assignedPuzzle = this.puzzle;
    if (this.unopened) this.open(this.unopened.answers);
    this.noteChange();
    this.element.addEventListener("hanoi-change", () => {
      this.noteChange();
      this.course.workChanged();
    });
    this.element.addEventListener("hanoi-score", ({ detail }) => this.scored(detail));
  }

  private get isWrite(): boolean {
    return this.assigned.panel === "write";
  }

  /** What Write holds a program to, which the student can change in Play. The program has its own number of disks. */
  private get puzzle(): string {
    return puzzleOf(without(this.element.options(), ["disks"]));
  }

  /** `undefined` until a lesson has loaded. */
  private get answers(): Options | undefined {
    const { progress, ...others } = this.element.options();
    return this.isWrite ? programIn(others) : progress === undefined ? undefined : { progress };
  }

  private noteChange(): void {
    const { answers } = this;
    const now = answers && toQuery(answers);
    this.opening ??= now;
    this.hasBegun ||= now !== this.opening;
  }

  private scored({ activity, score, finished }: HanoiEvents["hanoi-score"]): void {
    const lessonOf = ({ lesson = "recursion" }: Options): string => lesson;
    const isSetLesson = activity === "lesson" && lessonOf(this.element.options()) === lessonOf(this.assigned);
    if (this.assigned.panel === "learn" ? !isSetLesson : activity !== this.assigned.panel) return;
    if (this.isWrite && this.puzzle !== this.assignedPuzzle) {
      showNotice(words.otherPuzzle);
      return;
    }
    const isNews = score > (this.best ?? -1) || (finished && !this.hasFinished);
    this.hasBegun = true;
    this.latestScore = score;
    this.earn(score, finished);
    if (isNews) this.course.scoreImproved();
  }

  private earn(score: number | undefined, isFinished = false): void {
    if (score !== undefined) this.best = Math.max(score, this.best ?? 0);
    this.hasFinished ||= isFinished;
  }

  private savedWorkFound(suspendData: string): void {
    const saved = fromSuspendData(suspendData);
    if (suspendData && !saved) showNotice(words.savedWorkDamaged);
    this.earn(saved?.best, saved?.hasFinished);
    const progress = saved?.options.progress;
    const answers = this.isWrite ? saved?.written : progress && { progress };
    if (!answers) return;
    this.storable = answers;
    this.unopened = { answers, best: saved?.best ?? 0 };
    if (!this.isTracking) return;
    // The course system has answered late.
    this.noteChange();
    if (this.hasBegun)
      showNotice(words.savedWorkFound, { label: words.openSavedWork, run: () => this.swapTo(answers) });
    else this.open(answers);
  }

  private open(answers: Options): void {
    for (const [name, value] of Object.entries(answers)) this.element.setAttribute(name, value);
    this.unopened = undefined;
  }

  private swapTo(answers: Options): void {
    const leaving = this.answers ?? { progress: "" };
    this.open(answers);
    showNotice(words.savedWorkOpen, { label: words.backToOtherWork, run: () => this.swapTo(leaving) });
  }

  private work(): Work {
    if (this.isTracking) this.noteChange();
    // The course system holds one piece of work, so the saved one stays until the new one scores as much.
    if (this.unopened && (this.latestScore ?? -1) >= this.unopened.best) this.unopened = undefined;
    const answers = this.unopened?.answers ?? (this.hasBegun && this.isTracking ? this.answers : undefined);
    return { score: this.best, isPartial: !this.hasFinished, suspendData: answers && this.stored(answers) };
  }

  /** A part of a program would be of no use, so one that is too long leaves the last that fitted in its place. */
  private stored(answers: Options): string {
    const { best, hasFinished } = this;
    const asData = (each: Options = {}): string =>
      toSuspendData({
        ...(this.isWrite ? { options: {}, written: each } : { options: each }),
        earlierMoves: 0n,
        best,
        hasFinished,
      });
    const data = asData(answers);
    if (!fits(data) && !this.isTooLong) showNotice(words.programTooLong);
    this.isTooLong = !fits(data);
    if (!this.isTooLong) this.storable = answers;
    return [data, asData(this.storable)].find(fits) ?? asData();
  }

  private showScore(): void {
    const { course, best, hasFinished } = this;
    this.line.show(course.standing, { best, held: course.heldScore, isPartial: !hasFinished });
  }
}
