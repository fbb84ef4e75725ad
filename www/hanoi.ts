/** `hanoi-tower`: defines the `<hanoi-tower>` element. Where there is no DOM it does nothing. */

import type { HanoiTowerElement } from "./api/element.js";
import type { HanoiEvents } from "./api/types.js";
import { defineElement } from "./element/hanoi-tower.js";

export type { HanoiError, HanoiEvents, Move, RunOptions, RunResult, Towers } from "./api/types.js";
export type { HanoiTowerElement };

type EventsByName = { [Name in keyof HanoiEvents]: CustomEvent<HanoiEvents[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTowerElement;
  }
  interface GlobalEventHandlersEventMap extends EventsByName {}
}

if (typeof customElements !== "undefined" && !customElements.get("hanoi-tower")) defineElement();
