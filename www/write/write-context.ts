import type { BoardContext } from "../model/board-context.js";
import type { Attention } from "../ui/attention.js";
import type { WriteModel } from "./write-model.js";

/** What every view of Write is given. */
export interface WriteContext extends BoardContext {
  readonly model: WriteModel;
  readonly attention: Attention;
}
