import type { BoardContext } from "../model/board-context.js";
import type { StudyModel } from "./study-model.js";

/** What every view of Learn and Build is given. */
export interface StudyContext extends BoardContext {
  readonly model: StudyModel;
  /** After the next render, moves the focus to the first of these selectors that finds anything. */
  focusSoon(...selectors: string[]): void;
  /** After the next render, scrolls the pane so that this is in sight. */
  revealSoon(selector: string): void;
}
