import { run_limits } from "#wasm";
import type { SizesMark } from "../api/from-rust.js";
import { PROGRAM_LANGUAGES, type ProgramLanguage, runtimeFile } from "../api/runtimes.js";
import type { StudyHost } from "../api/study.js";
import { hasRuntime, RuntimeMissing } from "../runner/load.js";
import { Runner } from "../runner/runner.js";
import { BOOTSTRAP_HASH, SandboxRefused } from "../runner/sandbox.js";
import { writeWords as words } from "../words/write.js";
import { refusal } from "./request.js";
import { type Case, type Order, Trial } from "./trial.js";

/** `share` is how much of the runtime's file has arrived. */
export type Activity = { kind: "loading"; share?: number } | { kind: "starting" | "running" | "trying-sizes" };

/** A trial whose first run has a verdict. */
export interface Outcome {
  readonly trial: Trial;
  readonly first: Case;
  mark?: SizesMark;
}

export interface RunListener {
  changed(): void;
  /** There is a new outcome. The one before it may no longer be read. */
  judged(outcome: Outcome): void;
  sizesTried(outcome: Outcome): void;
  couldNotStart(message: string): void;
}

/** One trial at a time, from loading the runtime to the score. A new one takes over from the one under way. */
export class Runs {
  activity?: Activity;
  outcome?: Outcome;
  private latest?: Trial;

  constructor(
    private readonly host: StudyHost,
    private readonly listener: RunListener,
  ) {}

  /** Resolves to what `read` makes of the first run. The other sizes are tried after that. */
  begin<Result>(language: ProgramLanguage, order: Order, read: (outcome: Outcome) => Promise<Result>): Promise<Result> {
    this.stop();
    const whileLoading = (activity: Activity): void => {
      if (this.activity?.kind === "loading") this.report(trial, activity);
    };
    const runner = Runner.for(language, this.host.place, run_limits(), (share) =>
      whileLoading({ kind: "loading", share }),
    );
    runner.then(
      () => whileLoading({ kind: "starting" }),
      () => {},
    );
    const trial: Trial = new Trial(order, runner, () =>
      this.report(trial, { kind: this.outcome?.trial === trial ? "trying-sizes" : "running" }),
    );
    this.latest = trial;
    this.report(trial, { kind: "loading" });

    const outcome = trial.runFirst().then(
      (first) => this.judged({ trial, first }),
      (cause) => Promise.reject(this.couldNotStart(trial, language, cause)),
    );
    const result = outcome.then(read);
    void result
      .then(async () => this.trySizes(await outcome))
      .catch(() => {})
      .then(() => this.ended(trial));
    return result;
  }

  stop(): void {
    this.latest?.stop();
  }

  /** Stops, and forgets the outcome. */
  clear(): void {
    this.stop();
    this.outcome?.trial.release();
    this.latest = this.outcome = this.activity = undefined;
  }

  private report(trial: Trial, activity: Activity | undefined): void {
    if (trial === this.latest) this.activity = activity;
    this.listener.changed();
  }

  private judged(outcome: Outcome): Outcome {
    if (outcome.trial !== this.latest) return outcome;
    const before = this.outcome;
    this.outcome = outcome;
    this.listener.judged(outcome);
    before?.trial.release();
    this.report(outcome.trial, { kind: "trying-sizes" });
    return outcome;
  }

  private async trySizes(outcome: Outcome): Promise<void> {
    const { trial, first } = outcome;
    if (first.assessment.isWaiting || trial.isStopped) return;
    const mark = await trial.runSizes(first);
    if (trial !== this.latest) return;
    outcome.mark = mark;
    this.listener.sizesTried(outcome);
    if (mark) this.host.emit("hanoi-score", { activity: "write", ...mark });
  }

  private ended(trial: Trial): void {
    trial.finish();
    if (trial !== this.outcome?.trial) trial.release();
    this.report(trial, undefined);
  }

  private couldNotStart(trial: Trial, language: ProgramLanguage, cause: unknown): Error {
    const message =
      cause instanceof RuntimeMissing
        ? words.missing(runtimeFile(language), PROGRAM_LANGUAGES.find(hasRuntime))
        : cause instanceof SandboxRefused
          ? words.refused(BOOTSTRAP_HASH)
          : words.didNotStart(language, String((cause as Error).message));
    if (trial === this.latest) this.listener.couldNotStart(message);
    this.host.emit("hanoi-error", { code: "no-runtime", message });
    return refusal("no-runtime", message);
  }
}
