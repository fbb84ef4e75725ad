import type { Notes } from "../api/notes.js";
import type { BoardContext } from "./board-context.js";
import type { Model } from "./model.js";
import type { Listener } from "./outside.js";

/** What every view of an element is given. */
export interface ViewContext extends BoardContext, Pick<Listener, "emit"> {
  readonly model: Model;
  readonly notes: Notes;
}
