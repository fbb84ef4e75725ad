import type { ProgramRun } from "#wasm";
import type { ProgramMoment } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { PuzzleOptions } from "../api/types.js";
import type { BoardModel } from "../model/board-model.js";
import type { Store } from "../model/store.js";
import type { Timeline } from "../model/timeline.js";
import type { Case } from "./trial.js";

/** A longer run is replayed faster than the element's speed, so that it takes about this long. */
const REPLAY_SECONDS = 15;

/** The run that is on the board, and the ways to move through it besides the debugger's own. */
export class Viewer {
  private run?: ProgramRun;
  private faultStep?: number;
  private latest?: { state: unknown; moment?: ProgramMoment };

  constructor(
    private readonly store: Store,
    private readonly timeline: Timeline,
    private readonly model: BoardModel,
  ) {}

  /** `undefined` until a run is shown. */
  get moment(): Frozen<ProgramMoment> | undefined {
    const { state, session } = this.store;
    if (this.latest?.state !== state) this.latest = { state, moment: this.run?.moment(session) };
    return this.latest.moment;
  }

  /** The line of the source that is running. */
  get line(): number | undefined {
    return this.run && this.model.debugger.recursion.run?.line?.first;
  }

  /** Opens it at its fault, or else plays it from the start. `task` is the puzzle for a run with no moves. */
  show({ run, assessment }: Case, task: PuzzleOptions, speed: number): void {
    const { store, timeline } = this;
    this.run = run;
    this.faultStep = run.show(store.session, task);
    timeline.gameReplaced({ isUnsure: !assessment.passes });
    const { recorded } = store.state;
    store.session.set_view_option("speed", String(Math.max(speed, Math.floor(Number(recorded) / REPLAY_SECONDS))));
    store.refresh();
    if (this.faultStep !== undefined || recorded === 0n) this.goToEnd();
    else this.model.playback.start(true, recorded);
  }

  /** Shows the start of a puzzle, and no run. */
  clear(task: PuzzleOptions): void {
    this.run = undefined;
    this.store.session.show_puzzle(task);
    this.timeline.gameReplaced();
  }

  goToStep(step: number): void {
    this.model.debugger.leap((session) => this.run?.go_to_step(session, step));
  }

  goToOutputLine(line: number): void {
    this.goToStep(this.run?.step_of_line(line) ?? 0);
  }

  /** Past the last legal move lies the fault, or else the end of the run. The solver's way on is never shown. */
  nextMove(): void {
    const { made, recorded } = this.store.state;
    if (made < recorded) this.timeline.stepForward();
    else this.goToEnd((this.moment?.step ?? 0) >= (this.faultStep ?? 0));
  }

  previousMove(): void {
    const { made } = this.store.state;
    const isJustAfterMove = this.model.debugger.recursion.run?.reason.kind === "moved";
    if (isJustAfterMove) this.timeline.stepBack();
    else this.timeline.goTo(made);
  }

  tick(seconds: number): void {
    const { playback } = this.model;
    if (!playback.isPlaying) return;
    playback.tick(seconds);
    if (!playback.isPlaying) this.replayEnded();
  }

  /** The last disk is still in the air, and should be seen to land. */
  private replayEnded(): void {
    const { store, run, faultStep } = this;
    run?.go_to_step(store.session, faultStep ?? this.moment?.lastStep ?? 0);
    store.refresh();
    this.model.debugger.tellOfStep();
  }

  private goToEnd(isPastFault = false): void {
    this.goToStep((isPastFault ? undefined : this.faultStep) ?? this.moment?.lastStep ?? 0);
  }
}
