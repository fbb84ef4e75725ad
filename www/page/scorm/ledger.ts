/** What should be recorded, kept apart from what the course system has accepted. It sends the difference. */

import { type Lms, SCORE, STATUS, SUSPEND_DATA } from "./lms.js";

export type Field = typeof STATUS | typeof SCORE | typeof SUSPEND_DATA;

/** Values that differ from the real ones, and do no harm if they stay. */
const STAND_INS: Record<Field, (value: string) => string> = {
  [STATUS]: () => "incomplete",
  [SCORE]: (score) => Math.abs(Number(score) - 0.01).toFixed(2),
  [SUSPEND_DATA]: (data) => data.replace("v=1", "v=1&"),
};

export class Ledger {
  private readonly wanted = new Map<Field, string>();
  /** Set, and then committed. */
  private accepted: Partial<Record<Field, string>> = {};
  private readonly uncommitted = new Map<Field, string>();
  /** The last `LMSSetValue` was refused. */
  private readonly refused = new Set<Field>();
  /** Set, but the commit was refused. The course system may give the value back without having stored it. */
  private readonly doubted = new Set<Field>();
  private refusalsInARow = 0;

  constructor(private readonly lms: Lms) {}

  /** How many commits have been refused since the last one that was not. */
  get refusedCommits(): number {
    return this.refusalsInARow;
  }

  /** Starts a session from the values that the course system is known to have stored. */
  open(stored: Partial<Record<Field, string>>): void {
    this.doubtUncommitted();
    this.accepted = { ...stored };
  }

  want(field: Field, value: string): void {
    this.wanted.set(field, value);
  }

  /** The course system's own value is to stay. */
  leaveAlone(field: Field): void {
    for (const fields of [this.wanted, this.uncommitted, this.refused, this.doubted]) fields.delete(field);
  }

  isPending(field: Field): boolean {
    if (!this.wanted.has(field)) return false;
    return this.wanted.get(field) !== this.accepted[field] || this.awaitsCommit(field) || this.doubted.has(field);
  }

  awaitsCommit(field: Field): boolean {
    return this.uncommitted.has(field);
  }

  hasFailed(field: Field): boolean {
    return this.isPending(field) && (this.refused.has(field) || this.doubted.has(field));
  }

  setPending(): void {
    for (const [field, value] of this.wanted) {
      if (this.isPending(field) && this.uncommitted.get(field) !== value) this.set(field, value);
      else this.refused.delete(field);
    }
  }

  /** Call `setPending` first. */
  commit(): void {
    if (this.prepareResend() && this.lms.commit()) {
      for (const [field, value] of this.uncommitted) {
        this.accepted[field] = value;
        if (!this.refused.has(field)) this.doubted.delete(field);
      }
      this.uncommitted.clear();
      this.refusalsInARow = 0;
    } else {
      this.doubtUncommitted();
      this.refusalsInARow++;
    }
  }

  /**
   * Moodle sends only what has changed since its last commit, even if that one failed. So another value has to go
   * first. Returns whether it went.
   */
  private prepareResend(): boolean {
    const lost = [...this.uncommitted].filter(([field]) => this.doubted.has(field));
    if (!this.lms.isMoodle || lost.length === 0) return true;
    for (const [field, value] of lost) this.set(field, STAND_INS[field](value));
    const isCommitted = this.lms.commit();
    this.setPending();
    return isCommitted;
  }

  private set(field: Field, value: string): void {
    if (this.lms.set(field, value)) {
      this.uncommitted.set(field, value);
      this.refused.delete(field);
    } else {
      this.refused.add(field);
    }
  }

  private doubtUncommitted(): void {
    for (const field of this.uncommitted.keys()) this.doubted.add(field);
    this.uncommitted.clear();
  }
}
