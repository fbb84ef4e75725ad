/** A lesson or Build as a SCORM 1.2 activity. Its scores come from the element's `hanoi-score` events. */

import type { HanoiTowerElement } from "../../api/element.js";
import type { Options } from "../../api/options.js";
import type { HanoiEvents } from "../../api/types.js";
import { scormWords as words } from "../../words/scorm.js";
import { showNotice } from "../notice.js";
import { Course, type Work } from "./course.js";
import type { Lms } from "./lms.js";
import { ScoreLine } from "./score-line.js";
import { fromSuspendData, toSuspendData } from "./suspend-data.js";

export class StudyActivity {
  private readonly course: Course;
  private readonly line: ScoreLine;
  private isTracking = false;
  /** The `progress` that this visit began with. The element has none until its lesson has loaded. */
  private opening?: string;
  /** Whether the student has done anything in this visit. */
  private hasBegun = false;
  /** The saved work, for as long as the element does not have it. */
  private unopened?: { progress: string; best: number };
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
    const invitation = assigned.panel === "build" ? words.line.runIt : words.line.doTheTasks;
    this.line = new ScoreLine(element, invitation, () => this.course.retry());
  }

  resume(): Options {
    this.course.enter();
    return { ...this.assigned, ...(this.unopened ? { progress: this.unopened.progress } : {}) };
  }

  track(): void {
    this.isTracking = true;
    if (this.unopened) this.open(this.unopened.progress);
    this.opening = this.element.options().progress;
    this.element.addEventListener("hanoi-change", () => {
      this.noteChange();
      this.course.workChanged();
    });
    this.element.addEventListener("hanoi-score", ({ detail }) => this.scored(detail));
  }

  private noteChange(): void {
    const { progress } = this.element.options();
    this.opening ??= progress;
    this.hasBegun ||= progress !== this.opening;
  }

  private scored({ activity, score, finished }: HanoiEvents["hanoi-score"]): void {
    const lessonOf = ({ lesson = "recursion" }: Options): string => lesson;
    const isSetLesson = activity === "lesson" && lessonOf(this.element.options()) === lessonOf(this.assigned);
    if (this.assigned.panel === "build" ? activity !== "build" : !isSetLesson) return;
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
    if (!progress) return;
    this.unopened = { progress, best: saved.best ?? 0 };
    if (!this.isTracking) return;
    // The course system has answered late.
    this.noteChange();
    if (this.hasBegun)
      showNotice(words.savedWorkFound, { label: words.openSavedWork, run: () => this.swapTo(progress) });
    else this.open(progress);
  }

  private open(progress: string): void {
    this.element.setAttribute("progress", progress);
    this.unopened = undefined;
  }

  private swapTo(progress: string): void {
    const leaving = this.element.options().progress ?? "";
    this.open(progress);
    showNotice(words.savedWorkOpen, { label: words.backToOtherWork, run: () => this.swapTo(leaving) });
  }

  private work(): Work {
    const { best, hasFinished } = this;
    if (this.isTracking) this.noteChange();
    // The course system holds one piece of work, so the saved one stays until the new one scores as much.
    if (this.unopened && (this.latestScore ?? -1) >= this.unopened.best) this.unopened = undefined;
    const progress = this.unopened?.progress ?? (this.hasBegun ? this.element.options().progress : undefined);
    const suspendData = progress && toSuspendData({ options: { progress }, earlierMoves: 0n, best, hasFinished });
    return { score: best, isPartial: !hasFinished, suspendData };
  }

  private showScore(): void {
    const { course, best, hasFinished } = this;
    this.line.show(course.standing, { best, held: course.heldScore, isPartial: !hasFinished });
  }
}
