/** A visit to the course system: what it is told, and when. It knows nothing of how a score is earned. */

import { throttled } from "../throttle.js";
import { type Field, Ledger } from "./ledger.js";
import { type Held, type Lms, SCORE, STATUS, SUSPEND_DATA } from "./lms.js";

/** A commit can block the page for as long as a request takes. */
const COMMIT_EVERY_MS = 30_000;
/** After so many refused commits, a score waits for the clock instead of slowing each move. */
const MOST_QUICK_COMMITS = 2;
/** A win is drawn before its commit blocks the page. */
const DRAWING_MS = 50;
/** A retry that failed at once would seem to have done nothing. */
const READING_MS = 400;

const FIELDS: Field[] = [SUSPEND_DATA, SCORE, STATUS];
const GRADE: Field[] = [SCORE, STATUS];
const NOT_BEGUN = ["", "not attempted", "browsed"];

/** What should be recorded. */
export interface Work {
  score?: number;
  /** The score is for part of the task. Otherwise a score means that the task is completed. */
  isPartial?: boolean;
  suspendData?: string;
}

export type Standing = "recording" | "sending" | "no-credit" | "not-recording" | "score-refused" | "progress-refused";

export interface Student {
  work(): Work;
  /** Called once, when the course system first answers. That may be long after the launch. */
  savedWorkFound(suspendData: string): void;
  standingChanged(): void;
}

export class Course {
  private readonly ledger: Ledger;
  /** `undefined` while there is no session. */
  private held?: Held;
  private hasEverAnswered = false;
  private hasScore = false;
  private isSending = false;
  private isAway = false;
  private lastSuspendData?: string;
  private openedAt = 0;
  private scoreAtOpening = 0;
  private readonly saver = throttled(() => this.saveSoon(), { burst: 20, everyMs: 1000 });

  constructor(
    private readonly lms: Lms,
    private readonly student: Student,
  ) {
    this.ledger = new Ledger(lms);
  }

  get standing(): Standing {
    const { held, ledger } = this;
    if (held && !held.givesCredit) return "no-credit";
    if (this.isSending) return "sending";
    if (!held) return "not-recording";
    if (this.isGradePending) return GRADE.some((field) => ledger.hasFailed(field)) ? "score-refused" : "sending";
    return FIELDS.some((field) => ledger.hasFailed(field)) ? "progress-refused" : "recording";
  }

  /** Some course systems give 0 for a score that nobody has set. */
  get heldScore(): number | undefined {
    const { score, status = "" } = this.held ?? {};
    return score === 0 && [...NOT_BEGUN, "incomplete"].includes(status) ? undefined : score;
  }

  enter(): void {
    this.connect();
    this.save();
    setInterval(() => this.commit(), COMMIT_EVERY_MS);
    document.addEventListener("visibilitychange", () => document.hidden && this.commit());
    addEventListener("pagehide", () => this.leave());
    addEventListener("pageshow", () => this.isAway && this.comeBack());
  }

  workChanged(): void {
    this.saver.request();
  }

  scoreImproved(): void {
    this.commitAfter(DRAWING_MS);
  }

  retry(): void {
    this.commitAfter(READING_MS);
  }

  private get isGradePending(): boolean {
    return this.hasScore && GRADE.some((field) => this.ledger.isPending(field));
  }

  private commitAfter(milliseconds: number): void {
    if (this.isSending) return;
    this.isSending = true;
    setTimeout(() => {
      this.isSending = false;
      this.commit();
    }, milliseconds);
    this.student.standingChanged();
  }

  /** The change is drawn first, because even `LMSSetValue` can be slow. */
  private saveSoon(): void {
    setTimeout(() => {
      // A commit may have taken this change with it, and a second try so soon would be wasted.
      if (!this.isSending && this.student.work().suspendData !== this.lastSuspendData) this.save();
    });
  }

  /** Sets what is pending. It commits only for the sake of a score. */
  private save(): void {
    const { ledger } = this;
    if (this.held && this.isGradePending) this.connect();
    this.setPending();
    const isGradeReady = this.hasScore && GRADE.some((field) => ledger.awaitsCommit(field));
    if (isGradeReady && ledger.refusedCommits < MOST_QUICK_COMMITS) this.commitPending();
    this.student.standingChanged();
  }

  private commit(): void {
    this.connect();
    this.setPending();
    if (FIELDS.some((field) => this.ledger.awaitsCommit(field))) this.commitPending();
    this.student.standingChanged();
  }

  private leave(): void {
    this.connect();
    this.setPending();
    if (this.held?.givesCredit) {
      this.lms.set("cmi.core.session_time", timespan(performance.now() - this.openedAt));
      this.commitPending();
    }
    this.lms.finish();
    this.held = undefined;
    this.isAway = true;
  }

  /** From the back/forward cache. */
  private comeBack(): void {
    this.isAway = false;
    this.connect();
    this.save();
  }

  /** Learns what the course system holds now, and opens a session if there is none. */
  private connect(): void {
    if (this.isAway) return;
    this.held &&= this.lms.read();
    if (this.held) return;
    const session = this.lms.initialise();
    this.held = session === "refused" ? undefined : this.lms.read();
    if (!this.held) return;
    const { status, score, suspendData, givesCredit } = this.held;
    const values = { [STATUS]: status, [SCORE]: String(score ?? ""), [SUSPEND_DATA]: suspendData };
    // The page that left a session running may not have committed.
    this.ledger.open(session === "new" ? values : {});
    this.openedAt = performance.now();
    this.scoreAtOpening = score ?? 0;
    if (givesCredit) this.askToResume();
    if (!this.hasEverAnswered) this.student.savedWorkFound(suspendData);
    this.hasEverAnswered = true;
  }

  private setPending(): void {
    const { held, ledger } = this;
    if (!held?.givesCredit) return;
    const { score, isPartial, suspendData } = this.student.work();
    this.lastSuspendData = suspendData;
    if (suspendData !== undefined) ledger.want(SUSPEND_DATA, suspendData);
    this.hasScore = score !== undefined;
    if (score !== undefined) this.wantScore(score, held);
    if (score !== undefined && !isPartial) this.wantCompletion(score, held);
    else if (NOT_BEGUN.includes(held.status)) ledger.want(STATUS, "incomplete");
    else if (held.status !== "incomplete") ledger.leaveAlone(STATUS);
    if (ledger.isPending(SCORE) && !ledger.awaitsCommit(SCORE)) {
      // These two are optional in SCORM 1.2, so a refusal of them is no failure.
      this.lms.set("cmi.core.score.min", "0");
      this.lms.set("cmi.core.score.max", "100");
    }
    ledger.setPending();
  }

  private wantScore(score: number, held: Held): void {
    if (score >= (held.score ?? 0)) this.ledger.want(SCORE, String(score));
    else this.ledger.leaveAlone(SCORE);
  }

  private wantCompletion(score: number, held: Held): void {
    const { ledger } = this;
    // A pass or a fail is the course system's own verdict. Only a better score reopens a fail.
    const isJudged = held.status === "passed" || (held.status === "failed" && score <= this.scoreAtOpening);
    if (isJudged) ledger.leaveAlone(STATUS);
    else ledger.want(STATUS, "completed");
  }

  private commitPending(): void {
    this.askToResume();
    this.ledger.commit();
  }

  /** Without this, a course system may drop the saved game. */
  private askToResume(): void {
    this.lms.set("cmi.core.exit", "suspend");
  }
}

/** As `HH:MM:SS`. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
