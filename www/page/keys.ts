import type { HanoiTowerElement } from "../api/element.js";

const PLAIN_KEYS = /^((Digit|Numpad)\d|Escape|Enter|Arrow(Left|Right))$/;
const SHORTCUT_KEYS = /^Key[ZY]$/;

/** Makes the game's keys work while nothing on the page has the focus. */
export function forwardKeys(element: HanoiTowerElement): void {
  addEventListener("keydown", (event) => {
    const gameKeys = event.ctrlKey || event.metaKey ? SHORTCUT_KEYS : PLAIN_KEYS;
    if (event.target !== document.body || event.altKey || !gameKeys.test(event.code)) return;
    element.focus();
    const isUnused = element.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
    if (!isUnused) event.preventDefault();
  });
}
