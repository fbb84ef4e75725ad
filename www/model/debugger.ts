import type { Session } from "#wasm";
import type { CallTree, Carried, RecursionView, State, Stride, Task } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { words } from "../words/element.js";
import type { Clock } from "./clock.js";
import { explain } from "./explanations.js";
import type { Status } from "./status.js";
import type { Store } from "./store.js";
import { STEP_SECONDS, type Timeline } from "./timeline.js";

const CARRY_SECONDS = 1;

/** Steps through a run: the solver's, or that of a program that was recorded. */
export class Debugger {
  private latest?: { state: Frozen<State>; view: Frozen<RecursionView> };
  private chosenDepth?: number;

  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly clock: Clock,
    private readonly timeline: Timeline,
  ) {
    store.whenSettled(() => this.setChosen(undefined));
  }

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

  /** The depth of the card that was chosen. The choice lasts until the next step or move. */
  get chosen(): number | undefined {
    return this.chosenDepth;
  }

  /** What the chosen call, or else the innermost, was asked to move. The board marks it. */
  get task(): Frozen<Task> | undefined {
    return this.recursion.run?.task;
  }

  /** Chooses a card, or lets it go if it was chosen. */
  toggleCard(depth: number): void {
    this.setChosen(depth === this.chosenDepth ? undefined : depth);
    // A hint's arrow would keep the board from marking the call.
    this.timeline.removeArrow();
    // The reason for the latest step is about the innermost call, and would not match the board.
    this.status.say(() => (this.isChoiceMarked ? words.recursion.chosen : this.explanation));
    this.store.refresh();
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

  /** Goes to the call before or after the innermost, in the same row of the call tree. */
  goBeside(isAfter: boolean): void {
    this.store.session.go_beside(isAfter);
    this.stepped(undefined);
  }

  /** For a way through a run that only one kind of run has. */
  leap(go: (session: Session) => void): void {
    go(this.store.session);
    this.stepped(undefined);
  }

  /** Says why the latest step happened, and shows a move that is refused. */
  tellOfStep(): void {
    // Worded when shown, so that it follows a change of listing.
    this.status.say(() => this.explanation);
    const reason = this.recursion.run?.reason;
    if (reason?.kind === "refused") this.timeline.showRefused(reason.refused);
  }

  private get isChoiceMarked(): boolean {
    return this.chosenDepth !== undefined && this.store.state.settings.panel === "recursion";
  }

  private setChosen(depth: number | undefined): void {
    this.chosenDepth = depth;
    this.store.session.choose_call(depth);
  }

  private stepped(carried: Carried | undefined): void {
    this.clock.stop();
    this.store.settle();
    if (carried) this.store.animator.fly(carried, carried.disks, carried.isTower ? CARRY_SECONDS : STEP_SECONDS);
    this.tellOfStep();
  }
}
