/** Runs one program inside QuickJS. The worker calls the methods of `Run`, and settles promises in between. */

import "./stand-ins.js";
import type { Job, Limits } from "../../protocol.js";
import { formatted, globalsFor, MissingModule } from "./globals.js";
import { LEAVING, Log, type Send } from "./log.js";
import { Tasks } from "./tasks.js";
import { Tracer } from "./tracer.js";

/** Node has these, and QuickJS does not. */
const ABSENT_GLOBAL = /^(structuredClone|Buffer|TextEncoder|TextDecoder|Intl|fetch|window)(?= is not defined)/;

function lackBehind(error: unknown): string {
  if (error instanceof MissingModule) return error.lack;
  const absent = error instanceof ReferenceError && ABSENT_GLOBAL.exec(error.message)?.[0];
  return absent ? `the global ${absent}` : "";
}

class Run {
  private readonly log: Log;
  private readonly tracer: Tracer;
  private readonly tasks = new Tasks();

  constructor(
    private readonly job: Job,
    limits: Limits,
    send: Send,
  ) {
    this.log = new Log(limits, send);
    this.tracer = new Tracer(this.log, job.call?.match(/[\w$]+(?=\s*\()/g) ?? []);
    Object.assign(globalThis, globalsFor(job, this.log, this.tasks));
    this.watchRejections();
  }

  start(program: (tracer: Tracer) => unknown): void {
    const { log, tracer } = this;
    log.isMuted = this.job.call !== undefined;
    this.guarded(() => {
      const result = program(tracer);
      if (result instanceof Promise) result.catch((error) => this.fail(error));
    });
  }

  /** Runs one timer, or the task's call, or else ends the run. */
  next(): void {
    const { log, tracer } = this;
    let goesOn = true;
    this.guarded(() => {
      tracer.resume(tracer.program);
      if (tracer.uncaught && tracer.uncaught.error !== LEAVING) throw tracer.uncaught.error;
      if (log.isMuted) this.makeCall();
      else goesOn = this.tasks.runNext();
    });
    if (!goesOn) log.end();
  }

  timeOut(): void {
    this.log.end("time");
  }

  private makeCall(): void {
    const { log, tracer } = this;
    this.tasks.clear();
    log.isMuted = false;
    tracer.program.line = 0;
    tracer.uncaught = undefined;
    const give = (result?: Iterable<unknown>): void => {
      if (typeof result === "string") log.addText("give", `${result}\n`);
      else if (result?.[Symbol.iterator]) for (const move of result) log.addText("give", `${formatted(move)}\n`);
    };
    const result = tracer.task?.() as Iterable<unknown> | Promise<Iterable<unknown>> | undefined;
    if (result instanceof Promise) void result.then(give);
    else give(result);
  }

  private guarded(act: () => void): void {
    try {
      act();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    if (error === LEAVING) return;
    const message = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${formatted(error)}`;
    // With no memory left for an error, QuickJS throws null.
    const isMemory = error === null || /^InternalError: (out of memory|string too long)/.test(message);
    const kind = isMemory ? "memory" : /stack overflow|call stack size/.test(message) ? "recursion" : "exception";
    const line = Number(
      /program\.js:(\d+)/.exec((error as Error | null)?.stack ?? "")?.[1] ?? this.tracer.lineOf(error),
    );
    this.log.end(kind, line, message, lackBehind(error));
  }

  private watchRejections(): void {
    const { tracer } = this;
    const { then } = Promise.prototype;
    // biome-ignore lint/suspicious/noThenProperty: this is the promise's own `then`
    Promise.prototype.then = function (this: Promise<unknown>, onValue, onError) {
      const watched = (handler: unknown, catches: boolean): ((value: unknown) => unknown) | undefined => {
        if (typeof handler !== "function") return undefined;
        return (value) => {
          if (catches) tracer.caught();
          try {
            return handler(value);
          } catch (error) {
            tracer.uncaught = { error };
            throw error;
          }
        };
      };
      return then.call(this, watched(onValue, false), watched(onError, true));
    } as typeof then;
  }
}

Object.assign(globalThis, {
  $makeRun(json: string, send: Send): Run {
    const { limits, ...job } = JSON.parse(json) as Job & { limits: Limits };
    return new Run(job, limits, send);
  },
});
