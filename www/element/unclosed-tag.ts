import { words } from "../words/element.js";

let hasWarned = false;

/**
 * HTML ignores the slash in `<hanoi-tower />`, so all that follows it becomes a child, and is not shown. Real fallback
 * content is told from that by what comes after the end tag.
 */
export function warnIfUnclosed(element: Element): void {
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", () => warnIfUnclosed(element));
  } else if (!hasWarned && !element.nextSibling && element.querySelector(":scope > :not([slot=actions], noscript)")) {
    hasWarned = true;
    console.warn(words.unclosed, element);
  }
}
