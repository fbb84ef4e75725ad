import { Session } from "#wasm";
import type { PuzzleView, State } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { Labeller } from "./labeller.js";
import type { Animator, Listener } from "./outside.js";

/** Who set the puzzle: the page round the element, or someone at its controls. */
type Chooser = "host" | "player";

/** The wasm session, and what was last read from it. The parts of the model share it; nothing else sees it. */
export class Store {
  readonly session = new Session();
  private cachedState?: Frozen<State>;
  private cachedPuzzle?: Frozen<PuzzleView>;
  private cachedChosenPuzzle?: Frozen<PuzzleView>;
  private cachedLabels?: Labeller;
  private readonly onRefresh: (() => void)[] = [];
  private readonly onSettle: (() => void)[] = [];
  private readonly onPuzzleChosen: ((by: Chooser) => void)[] = [];

  constructor(
    readonly listener: Listener,
    readonly animator: Animator,
  ) {}

  /** A new object after each change. */
  get state(): Frozen<State> {
    this.cachedState ??= this.session.state();
    return this.cachedState;
  }

  /** A new object for each new game. */
  get puzzle(): Frozen<PuzzleView> {
    this.cachedPuzzle ??= this.session.puzzle();
    return this.cachedPuzzle;
  }

  /** The puzzle that the host or the player set, even while a replayed list has put its own on the board. */
  get chosenPuzzle(): Frozen<PuzzleView> {
    this.cachedChosenPuzzle ??= this.session.chosen_puzzle();
    return this.cachedChosenPuzzle;
  }

  get labels(): Labeller {
    const { labels } = this.state.settings;
    if (this.cachedLabels?.kind !== labels) this.cachedLabels = new Labeller(labels, this.session.names());
    return this.cachedLabels;
  }

  /** For a part whose own state may be outdated by any change to the session. */
  whenRefreshed(react: () => void): void {
    this.onRefresh.push(react);
  }

  /** For a part whose own state lasts only until the disks next move. */
  whenSettled(react: () => void): void {
    this.onSettle.push(react);
  }

  /** For a part whose own state depends on `chosenPuzzle`. */
  whenPuzzleChosen(react: (by: Chooser) => void): void {
    this.onPuzzleChosen.push(react);
  }

  /** Call after the host or the player has set a puzzle, even the same one again. */
  puzzleChosen(by: Chooser): void {
    for (const react of this.onPuzzleChosen) react(by);
  }

  /** Call after a change that leaves the disks where they are. */
  refresh(): void {
    this.cachedState = this.cachedChosenPuzzle = undefined;
    for (const react of this.onRefresh) react();
    this.listener.changed();
  }

  /** Call after a change that may have moved disks. It leaves them all at rest. */
  settle(): void {
    this.animator.stop();
    for (const react of this.onSettle) react();
    this.refresh();
  }

  forgetPuzzle(): void {
    this.cachedPuzzle = undefined;
  }
}
