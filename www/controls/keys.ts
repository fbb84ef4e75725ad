import type { BoardModel } from "../model/board-model.js";

function comesFrom(event: Event, selector: string): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.closest(selector) !== null;
}

export function isTyping(event: Event): boolean {
  return comesFrom(event, "textarea, select, input:not([type=range]), dialog");
}

/** A presenter's clicker sends these. */
export const isClickerKey = (event: Event): boolean => /^Page(Up|Down)$/.test((event as KeyboardEvent).key);

/** The keys that work wherever the focus is inside the element. */
export function onKey(event: KeyboardEvent, model: BoardModel, root: ShadowRoot): void {
  if (isTyping(event) || event.altKey || event.defaultPrevented || !act(event, model, root)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The same without undo, for a board that keeps no record. */
export function onPegKey(event: KeyboardEvent, model: BoardModel, root: ShadowRoot): void {
  if (!event.ctrlKey && !event.metaKey) onKey(event, model, root);
}

function act(event: KeyboardEvent, model: BoardModel, root: ShadowRoot): boolean {
  if (event.ctrlKey || event.metaKey) return model.can.moveByHand && undoOrRedo(event, model);
  if (event.key === "Escape" && model.hand.held) {
    model.hand.drop();
    return true;
  }
  const pegs = [...root.querySelectorAll<HTMLElement>(".peg")];
  // `code` is the key's place, so the top row works on layouts where its digits need Shift.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? (/^\d$/.test(event.key) ? event.key : undefined);
  const named = pegs[Number(digit) - 1];
  if (named && model.can.moveByHand) {
    named.focus();
    if (!event.repeat) model.hand.choose(pegs.indexOf(named));
    return true;
  }
  // A click on text leaves the focus on the app as a whole, so that the keys that follow are not the host's.
  if (root.activeElement?.matches(".app") && /^(Enter|Arrow(Left|Right))$/.test(event.key)) pegs[0]?.focus();
  const focused = pegs.indexOf(root.activeElement as HTMLElement);
  const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (focused < 0 || !offset) return false;
  const next = (focused + offset + pegs.length) % pegs.length;
  pegs[next]?.focus();
  if (!model.hand.held?.pointer) model.hand.carry({ over: next });
  return true;
}

function undoOrRedo(event: KeyboardEvent, model: BoardModel): boolean {
  // On a layout with no Latin letters, the key's place stands in for its letter.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (letter !== "Z" && letter !== "Y") return false;
  if (letter === "Z" && !event.shiftKey) model.timeline.stepBack();
  // Redo never gives away a move that is still hidden.
  else if (model.state.made < model.state.visible) model.timeline.stepForward();
  return true;
}

/** Slide decks and notebooks listen on the document. */
export function keepKeysFromHost(root: ShadowRoot): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      if (event.defaultPrevented || !isForHost(event as KeyboardEvent)) event.stopPropagation();
    });
  }
}

function isForHost(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey } = event;
  // A menu keeps the focus after a choice, and the clicker must work on.
  if (isClickerKey(event)) return !comesFrom(event, "textarea, dialog");
  return key === "Tab" || (!isTyping(event) && (ctrlKey || metaKey || /^(Escape|F\d+)$/.test(key)));
}
