/** On an upright phone, reveal.js lays its deck out as one scrolling page: the scroll view. */

const inScrollView = new Set<Element>();

export function isInScrollView(element: Element): boolean {
  return element.closest(".reveal-scroll") !== null;
}

/**
 * To leave the scroll view, reveal.js makes its slides again from their HTML, which holds no game. So an element that
 * is a copy of one just removed gives its place back to that one.
 */
export function arriveInDeck(element: Element): void {
  if (inScrollView.has(element)) return;
  const original = [...inScrollView].find((other) => !other.isConnected && other.isEqualNode(element));
  if (original) element.replaceWith(original);
  else if (isInScrollView(element)) inScrollView.add(element);
}

/** Any copy arrives in the same task. */
export function leaveDeck(element: Element): void {
  queueMicrotask(() => element.isConnected || inScrollView.delete(element));
}
