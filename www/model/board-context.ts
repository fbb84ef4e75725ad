import type { BoardModel } from "./board-model.js";

/** What a view is given if it serves both a game and a lesson. */
export interface BoardContext {
  readonly model: BoardModel;
  readonly root: ShadowRoot;
  /** Asks for a render after a change to the view's own state. The model asks for its own. */
  redraw(): void;
}
