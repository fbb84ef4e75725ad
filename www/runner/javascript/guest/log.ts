/** Writes the log of one run, and sends it to the worker in pieces. All of `guest` runs inside QuickJS. */

import { field, type Limits, record, type Standing } from "../../protocol.js";

/** A program that hangs takes its unsent records with it, so the first ones go out before each line runs. */
const STEPS_SENT_AT_ONCE = 1000;
const RECORDS_A_PIECE = 1000;

export type Send = (log: string, standing: Standing) => void;

/** Thrown to get out of the program. It may be caught, but the worker interrupts a program whose run has ended. */
export const LEAVING = Symbol("leaving");

export class Log {
  /** While this is set, nothing that the program does is recorded. */
  isMuted = false;
  private unsent = "";
  private unsentCount = 0;
  private steps = 0;
  private characters = 0;
  private lines = 0;

  constructor(
    readonly limits: Limits,
    private readonly send: Send,
  ) {}

  get isRecording(): boolean {
    return this.steps < this.limits.steps && !this.isMuted;
  }

  add(text: string): void {
    this.unsent += text;
    if (++this.unsentCount >= RECORDS_A_PIECE) this.flush();
  }

  addStep(text: string): void {
    this.add(text);
    if (++this.steps === this.limits.steps) {
      this.add(record("full"));
      this.flush("recording-full");
    } else if (this.steps < STEPS_SENT_AT_ONCE) this.flush();
  }

  addText(kind: "print" | "warn" | "give" | "read", text: string): void {
    if (this.isMuted) return;
    this.characters += text.length;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.lines++;
    if (this.characters > this.limits.outputCharacters || this.lines > this.limits.outputLines) this.leave("output");
    this.add(`${kind}\x1f${field(text)}\x1e`);
  }

  flush(standing: Standing = "running"): void {
    this.send(this.unsent, standing);
    [this.unsent, this.unsentCount] = ["", 0];
  }

  /** With no `kind`, the program has ended by itself. */
  end(kind?: string, line?: number, message = "", lack = ""): void {
    if (kind) this.add(record("end", kind, line ?? "", field(message), field(lack)));
    this.flush("done");
  }

  /** Ends the run from inside the program. */
  leave(kind?: string): never {
    this.end(kind);
    throw LEAVING;
  }
}
