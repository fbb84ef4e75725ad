import { TraceBuilder } from "#wasm";
import type { CallTree, Carried, Language, RecursionView, State, Stride } from "../api/from-rust.js";
import type { PuzzleOptions } from "../api/types.js";
import type { Clock } from "./clock.js";
import { explain } from "./explanations.js";
import type { Frozen } from "./frozen.js";
import type { Status } from "./status.js";
import type { Store } from "./store.js";
import { STEP_SECONDS, type Timeline } from "./timeline.js";

const CARRY_SECONDS = 1;

/** What a program did, in order. Lines count from 1. */
export interface Trace {
  language: Language;
  source: string;
  events: TraceEvent[];
}

export type TraceEvent =
  /** `line` has the call, and `entryLine` the head of the function that is called. */
  | { call: { name: string; arguments: { name: string; value: string }[]; line: number; entryLine: number } }
  /** `disk` is the number that the program named, if it did. */
  | { move: { disk?: number; from: number; to: number; line: number } }
  | "return";

/** Steps through a run: the solver's, or that of a program whose trace was opened. */
export class Debugger {
  private latest?: { state: Frozen<State>; view: Frozen<RecursionView> };

  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly clock: Clock,
    private readonly timeline: Timeline,
  ) {}

  /** The board and the panel share one reading of each state. */
  get recursion(): Frozen<RecursionView> {
    const { state, session } = this.store;
    if (this.latest?.state !== state) this.latest = { state, view: session.recursion() };
    return this.latest.view;
  }

  /** One sentence on why the latest step happened. Empty while the solution is hidden. */
  get explanation(): string {
    const { run } = this.recursion;
    return run ? explain(this.store, run.reason) : "";
  }

  /** `undefined` while the solution is hidden. */
  callTree(rows: number): CallTree | undefined {
    return this.store.session.call_tree(rows, this.clock.isRunning);
  }

  stride(stride: Stride): void {
    const { store } = this;
    const before = store.state.made;
    this.stepped(store.session.stride(stride));
    const { made } = store.state;
    if (made > before) this.timeline.arrived(made === before + 1n ? store.session.latest_move() : undefined);
  }

  /** Goes to the start of the call at `depth` whose first move follows `firstMove` others of the run. */
  goToCall(firstMove: bigint, depth: number): void {
    this.store.session.go_to_call(firstMove, depth);
    this.stepped(undefined);
  }

  /** Makes a program's legal moves the game, and stands at the start of its run. Throws for bad options. */
  open({ language, source, events }: Trace, puzzle: PuzzleOptions): void {
    const builder = new TraceBuilder(language, source);
    for (const event of events) addEvent(builder, event);
    this.store.session.adopt_trace(builder, puzzle);
    this.timeline.gameReplaced({});
  }

  private stepped(carried: Carried | undefined): void {
    this.clock.stop();
    this.store.settle();
    if (carried) this.store.animator.fly(carried, carried.disks, carried.isTower ? CARRY_SECONDS : STEP_SECONDS);
    this.status.say(this.explanation);
    const reason = this.recursion.run?.reason;
    if (reason?.kind === "refused") this.timeline.showRefused(reason.refused);
  }
}

function addEvent(builder: TraceBuilder, event: TraceEvent): void {
  if (event === "return") {
    builder.add_return();
  } else if ("move" in event) {
    builder.add_move(event.move.disk, event.move.from, event.move.to, event.move.line);
  } else {
    const { name, arguments: given, line, entryLine } = event.call;
    const [parameters, values] = [given.map((each) => each.name), given.map((each) => each.value)];
    builder.add_call(name, parameters, values, line, entryLine);
  }
}
