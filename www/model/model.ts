import { BoardModel } from "./board-model.js";
import { Checker } from "./checker.js";
import { GameMemoryPort } from "./game-memory.js";
import type { Animator, Listener } from "./outside.js";
import { Queries } from "./queries.js";
import { Setup } from "./setup.js";
import { Store } from "./store.js";

/** One element's game. Views read its getters, and change it only by calling the commands of its parts. */
export class Model extends BoardModel {
  readonly setup: Setup;
  readonly checker: Checker;
  readonly queries: Queries;
  readonly memory: GameMemoryPort;

  constructor(listener: Listener, animator: Animator) {
    super(new Store(listener, animator));
    const { store, playback } = this;
    const { status, timeline } = this.whole;
    this.setup = new Setup(store, status, timeline, playback);
    this.checker = new Checker(store, status, timeline, playback);
    this.queries = new Queries(store);
    this.memory = new GameMemoryPort(store, playback, this.checker);
  }
}
