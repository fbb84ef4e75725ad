import type { Notes } from "../api/notes.js";
import type { Model } from "./model.js";

/** What every view of an element is given. */
export interface ViewContext {
  readonly model: Model;
  readonly root: ShadowRoot;
  readonly notes: Notes;
  /** Asks for a render after a change to the view's own state. The model asks for its own. */
  redraw(): void;
}
