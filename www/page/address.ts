import type { HanoiTowerElement } from "../api/element.js";
import { pageWords } from "../words/page.js";
import { linkTo } from "./link.js";
import { showNotice } from "./notice.js";
import { throttled } from "./throttle.js";

/** Keeps the address current, so that a reload loses nothing. */
export function keepAddressCurrent(element: HanoiTowerElement): void {
  let hadDroppedRecord = false;
  const write = (): void => {
    const { href, hasDroppedRecord } = linkTo(element.options(), element.towers());
    if (hasDroppedRecord && !hadDroppedRecord) showNotice(pageWords.recordDropped);
    hadDroppedRecord = hasDroppedRecord;
    try {
      history.replaceState(null, "", href + location.hash);
    } catch {
      // A sandboxed frame may not change its address. Share still makes the link.
    }
  };
  // Safari allows a hundred changes of address in thirty seconds.
  const writer = throttled(write, { burst: 30, everyMs: 500 });
  element.addEventListener("hanoi-change", writer.request);
  addEventListener("beforeunload", writer.flush);
}
