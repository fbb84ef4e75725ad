import { Session } from "#wasm";
import type { GameMemory } from "../api/memory.js";
import type { Checker } from "./checker.js";
import type { Playback } from "./playback.js";
import { optionsOf } from "./puzzle-options.js";
import type { Store } from "./store.js";

/** Reads and restores the part of the model that no option holds. */
export class GameMemoryPort {
  constructor(
    private readonly store: Store,
    private readonly playback: Playback,
    private readonly checker: Checker,
  ) {}

  read(): GameMemory {
    const { session, state, chosenPuzzle } = this.store;
    return {
      keptGames: session.kept_options(),
      chosenPuzzle: optionsOf(chosenPuzzle),
      showsSolution: state.can.showSolution && state.can.hint,
      isPlaying: this.playback.isPlaying,
      check: this.checker.remember(),
    };
  }

  restore({ keptGames, chosenPuzzle, showsSolution, isPlaying, check }: GameMemory): void {
    const { session } = this.store;
    for (const options of keptGames) {
      const opened = new Session();
      for (const [name, value] of Object.entries(options)) opened.touch_attribute(name, value);
      opened.apply_attributes();
      session.keep_game_of(opened);
    }
    session.resume(chosenPuzzle, check.movesOnBoard !== undefined);
    if (showsSolution) session.show_solution();
    this.store.refresh();
    if (!isPlaying) this.playback.pause();
    void this.checker.resume(check);
  }
}
