import type { Capabilities, PuzzleView, State } from "../api/from-rust.js";
import { Checker } from "./checker.js";
import { Clock } from "./clock.js";
import { Debugger } from "./debugger.js";
import type { Frozen } from "./frozen.js";
import { GameMemoryPort } from "./game-memory.js";
import { Hand } from "./hand.js";
import type { Labeller } from "./labeller.js";
import type { Animator, Listener } from "./outside.js";
import { Painter } from "./painter.js";
import { Playback } from "./playback.js";
import { Queries } from "./queries.js";
import { Setup } from "./setup.js";
import { Status } from "./status.js";
import { Store } from "./store.js";
import { Timeline } from "./timeline.js";

/** The timeline's other methods are for the parts of the model. */
type TimelineCommand =
  "nextMove" | "stepForward" | "stepBack" | "seek" | "goTo" | "goToTyped" | "hint" | "showSolution";

/** One element's game. Views read its getters, and change it only by calling the commands of its parts. */
export class Model {
  readonly status: Pick<Status, "message" | "tone" | "messageCount" | "alerts" | "say" | "dismissAlerts">;
  readonly timeline: Pick<Timeline, TimelineCommand | "arrow" | "review" | "isWon" | "headline" | "rules">;
  readonly hand: Hand;
  readonly playback: Playback;
  readonly setup: Setup;
  readonly debugger: Debugger;
  readonly checker: Checker;
  readonly painter: Painter;
  readonly queries: Queries;
  readonly memory: GameMemoryPort;
  private readonly store: Store;

  constructor(listener: Listener, animator: Animator) {
    const store = new Store(listener, animator);
    const [status, clock] = [new Status(store), new Clock(store)];
    const timeline = new Timeline(store, status, clock);
    this.store = store;
    this.status = status;
    this.timeline = timeline;
    this.hand = new Hand(store, status, clock, timeline);
    this.playback = new Playback(store, status, clock, timeline, this.hand);
    this.setup = new Setup(store, status, timeline, this.playback);
    this.debugger = new Debugger(store, status, clock, timeline);
    this.checker = new Checker(store, status, timeline, this.playback);
    this.painter = new Painter(store);
    this.queries = new Queries(store);
    this.memory = new GameMemoryPort(store, this.playback, this.checker);
  }

  get state(): Frozen<State> {
    return this.store.state;
  }

  get can(): Frozen<Capabilities> {
    return this.state.can;
  }

  get puzzle(): Frozen<PuzzleView> {
    return this.store.puzzle;
  }

  get labels(): Labeller {
    return this.store.labels;
  }
}
