/** The page in an iframe. */

import type { HanoiTowerElement } from "../api/element.js";
import type { Options } from "../api/options.js";
import { isStudyTab } from "../api/study.js";
import { isBare } from "./controls.js";

/** From this width on, a panel sits beside the board, as in `styles/responsive.css`. */
export const WIDE = 820;

/**
 * It depends on the width and the options, never on the height that the frame has, and a narrower frame never asks for
 * less. So a parent that obeys it, and gains a scrollbar by doing so, cannot start a loop.
 */
export function frameHeight(options: Options, width: number): number {
  if (isStudyTab(options.panel)) return 700;
  if ((options.panel ?? "none") !== "none") return width < WIDE ? 1040 : 680;
  return isBare(options) ? 340 : 600;
}

/** The messages hold nothing private, and the parent's origin is not known, so any origin may read them. */
export function postEventsToParent(element: HanoiTowerElement): void {
  for (const type of ["hanoi-move", "hanoi-solved", "hanoi-score", "hanoi-error"] as const) {
    element.addEventListener(type, (event) => {
      const fields = Object.entries(event.detail).map(([name, value]) => [
        name,
        typeof value === "bigint" ? String(value) : value,
      ]);
      parent.postMessage({ type, detail: Object.fromEntries(fields) }, "*");
    });
  }
}

export function askParentForHeight(element: HanoiTowerElement): void {
  let askedFor = 0;
  const askForHeight = (): void => {
    const height = frameHeight(element.options(), innerWidth);
    if (height !== askedFor) parent.postMessage({ subject: "lti.frameResize", height }, "*");
    askedFor = height;
  };
  askForHeight();
  addEventListener("resize", askForHeight);
  element.addEventListener("hanoi-change", askForHeight);
}
