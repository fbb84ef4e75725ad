import type { HanoiTowerElement } from "../../api/element.js";
import type { Options } from "../../api/options.js";
import { setOptions } from "../set-options.js";

/** An element that is on no page, to ask about a game without touching the one that is being played. */
export async function scratchElement(options: Options): Promise<HanoiTowerElement> {
  const element = document.createElement("hanoi-tower");
  setOptions(element, options);
  await element.ready;
  return element;
}
