import type { Capabilities, PuzzleView, State } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { Clock } from "./clock.js";
import { Debugger } from "./debugger.js";
import { type Grip, Hand } from "./hand.js";
import type { Labeller } from "./labeller.js";
import { Painter } from "./painter.js";
import { Playback } from "./playback.js";
import { Status } from "./status.js";
import type { Store } from "./store.js";
import { Timeline } from "./timeline.js";

/** The timeline's other methods are for the parts of the model. */
type TimelineCommand =
  "nextMove" | "stepForward" | "stepBack" | "seek" | "goTo" | "goToTyped" | "hint" | "showSolution";

/** What a game and a lesson both have: a board, a hand and a debugger. */
export class BoardModel {
  readonly status: Pick<Status, "message" | "tone" | "messageCount" | "alerts" | "say" | "dismissAlerts">;
  readonly timeline: Pick<Timeline, TimelineCommand | "arrow" | "review" | "isWon" | "headline" | "rules">;
  readonly hand: Hand;
  readonly playback: Playback;
  readonly debugger: Debugger;
  readonly painter: Painter;
  /** The same parts, with the methods that views may not call. */
  protected readonly whole: { status: Status; timeline: Timeline };

  /** A `grip` takes the place of the game's own rules for the hand. */
  constructor(
    protected readonly store: Store,
    grip?: Grip,
  ) {
    const [status, clock] = [new Status(store), new Clock(store)];
    const timeline = new Timeline(store, status, clock);
    this.whole = { status, timeline };
    this.status = status;
    this.timeline = timeline;
    this.hand = new Hand(store, status, clock, timeline, grip);
    this.playback = new Playback(store, status, clock, timeline, this.hand);
    this.debugger = new Debugger(store, status, clock, timeline);
    this.painter = new Painter(store);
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
