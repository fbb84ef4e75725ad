/** What a program that `instrument.ts` has rewritten calls as it runs. */

import { record } from "../../protocol.js";
import { inShort } from "./in-short.js";
import { LEAVING, type Log } from "./log.js";

const MOST_ARGUMENTS = 10;
const NOTHING: never[] = [];

interface Frame {
  /** A generator keeps its number when it is resumed. */
  number: number;
  name: string;
  /** Where it is running or waiting. */
  line: number;
  /** Their names and their values at the call, as fields of the log. */
  arguments: string;
  isOnStack: boolean;
  /** What it returns. */
  value?: unknown;
  hasThrown?: boolean;
}

export class Tracer {
  /** The code outside every function. */
  readonly program: Frame = { number: 0, name: "", line: 0, arguments: "", isOnStack: true };
  /** Makes the task's call, in the program's own scope. */
  task?: () => unknown;
  /** What an async function or a handler of a promise has thrown, and nothing has caught since. QuickJS does not tell of a lost rejection. */
  uncaught?: { error: unknown };
  /** The latest error to leave a function, and the line that it came from. */
  private thrown?: { error: unknown; line: number };
  private readonly callers: Frame[] = [];
  private top = this.program;
  private calls = 0;

  /** `taskNames` are the functions that the task's call names. */
  constructor(
    private readonly log: Log,
    private readonly taskNames: string[],
  ) {}

  lineOf(error: unknown): number {
    return this.thrown && this.thrown.error === error ? this.thrown.line : this.top.line;
  }

  call(name: string, line: number, names: string[], values: unknown[]): Frame {
    // The program's own call of the task's function may be for 64 disks.
    if (this.log.isMuted && this.taskNames.includes(name)) throw LEAVING;
    const frame = { number: ++this.calls, name, line, arguments: "", isOnStack: false };
    if (this.log.isRecording) {
      for (let at = 0; at < names.length && at < MOST_ARGUMENTS; at++)
        frame.arguments += `\x1f${names[at]}\x1f${inShort(values[at])}`;
    }
    this.push(frame);
    return frame;
  }

  line(frame: Frame, line: number): void {
    if (frame !== this.top) this.resume(frame);
    frame.line = line;
    if (this.log.isRecording) this.log.addStep(`line\x1f${line}\x1e`);
  }

  /** The next call is on this line. */
  at(line: number): never[] {
    this.top.line = line;
    return NOTHING;
  }

  raise(frame: Frame, error: unknown, isAsync: boolean): unknown {
    frame.hasThrown = true;
    if (!this.thrown || this.thrown.error !== error) this.thrown = { error, line: frame.line };
    if (isAsync) this.uncaught = { error };
    return error;
  }

  caught(): void {
    this.uncaught = undefined;
  }

  leave(frame: Frame): void {
    if (frame !== this.top) this.resume(frame);
    this.pop(frame.hasThrown ? "raise" : "return", frame.value);
  }

  suspend<Value>(frame: Frame, value?: Value): Value | undefined {
    if (frame === this.top) this.pop("yield", value);
    return value;
  }

  /** Makes it the running call. Any call above it has been suspended unseen, as by `for await`. */
  resume<Value>(frame: Frame, value?: Value): Value | undefined {
    if (!frame.isOnStack) this.push(frame);
    while (frame !== this.top) this.pop("yield", undefined);
    return value;
  }

  /** For `yield*`, which would resume the inner generator without its caller. */
  delegate(frame: Frame, inner: Iterable<unknown>): Iterable<unknown> {
    if (!inner?.[Symbol.iterator]) return inner;
    const iterator = inner[Symbol.iterator]();
    const next = (sent: unknown): IteratorResult<unknown> => {
      const result = iterator.next(this.resume(frame, sent));
      if (!result.done) this.suspend(frame, result.value);
      return result;
    };
    return {
      [Symbol.iterator]: () => ({
        next,
        return: iterator.return?.bind(iterator),
        throw: iterator.throw?.bind(iterator),
      }),
    };
  }

  private push(frame: Frame): void {
    const { log, top } = this;
    if (this.callers.length >= log.limits.depth) log.leave("recursion");
    if (log.isRecording)
      log.addStep(record("call", frame.number, frame.name, top.line, `${frame.line}${frame.arguments}`));
    this.callers.push(top);
    this.top = frame;
    frame.isOnStack = true;
  }

  private pop(kind: string, value: unknown): void {
    const caller = this.callers.pop();
    if (!caller) return;
    this.top.isOnStack = false;
    this.top = caller;
    if (this.log.isRecording) this.log.addStep(record(kind, inShort(value)));
  }
}
