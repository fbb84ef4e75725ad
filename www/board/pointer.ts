import type { BoardModel } from "../model/board-model.js";
import type { Point } from "../model/outside.js";

/** A press that stays within this many pixels is a tap. */
const TAP_SLOP = 7;
const LONGEST_CLICK_DELAY_MS = 700;
/** A finger would hide the disk, so the disk rides this many pixels above it. */
const FINGER_CLEARANCE = 26;
/** A drop this far past the board's edge, as a fraction of its size, still counts. */
const EDGE_GRACE = { x: 0.02, y: 0.12 };

interface Press {
  id: number;
  peg: number;
  x: number;
  y: number;
  canDrag: boolean;
  isDrag: boolean;
}

/** Drags and taps on the peg buttons. One pointer acts at a time, and however it ends, the disk comes down. */
export class PointerInput {
  private press?: Press;
  /** When a press last ended. The click that may follow it is no second tap. */
  private releasedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly model: BoardModel) {}

  down(event: PointerEvent, peg: number): void {
    const isSecondPointer = this.press && this.press.id !== event.pointerId && !event.isPrimary;
    if (isSecondPointer || event.button !== 0 || !this.model.can.moveByHand) return;
    this.cancel();
    // Outside the grab area a finger scrolls the page, or taps.
    const canDrag = event.pointerType !== "touch" || (event.target as Element).matches(".grab");
    this.press = { id: event.pointerId, peg, x: event.clientX, y: event.clientY, canDrag, isDrag: false };
    try {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    } catch {
      // A scripted event has no real pointer to capture, and its moves reach the board anyway.
    }
  }

  move(event: PointerEvent): void {
    const { press, model } = this;
    if (press?.id !== event.pointerId || !press.canDrag) return;
    // The release happened where no event could tell of it.
    if (event.isTrusted && event.pointerType === "mouse" && event.buttons === 0) {
      this.cancel();
      return;
    }
    const pointer = placeOnBoard(event, event.pointerType === "touch" ? FINGER_CLEARANCE : 0);
    if (!press.isDrag && hasStrayed(press, event)) {
      press.isDrag = true;
      model.hand.lift(press.peg, pointer);
      // Safari does not focus a pressed button, and Escape needs the focus to be here.
      (event.currentTarget as Element).querySelectorAll<HTMLElement>(".peg")[press.peg]?.focus({ preventScroll: true });
    }
    if (press.isDrag && model.hand.held?.pointer) {
      model.hand.carry({ over: this.pegAt(placeOnBoard(event)) ?? press.peg, pointer });
    }
  }

  /** Taps are taken here, because a browser sends no click for one that follows a quick drag. */
  up(event: PointerEvent): void {
    const { press } = this;
    if (press?.id !== event.pointerId) return;
    this.releasedAt = event.timeStamp;
    this.end(this.pegAt(placeOnBoard(event)));
    if (!press.isDrag && !hasStrayed(press, event, 2)) this.model.hand.choose(press.peg);
  }

  lost(event: PointerEvent): void {
    if (this.press?.id === event.pointerId) this.cancel();
  }

  cancel(): void {
    this.end(undefined);
  }

  /** Enter, Space and screen readers arrive as clicks. */
  click(event: MouseEvent, peg: number): void {
    if (this.model.can.pauseOnBoard) this.model.playback.toggle();
    const followsPress = event.detail > 0 && event.timeStamp - this.releasedAt < LONGEST_CLICK_DELAY_MS;
    this.releasedAt = Number.NEGATIVE_INFINITY;
    if (!followsPress && !this.press?.isDrag) this.model.hand.choose(peg);
  }

  private end(peg: number | undefined): void {
    const wasDrag = this.press?.isDrag;
    this.press = undefined;
    if (wasDrag && this.model.hand.held?.pointer) this.model.hand.drop(peg);
  }

  private pegAt({ x, y }: Point): number | undefined {
    const { pegs } = this.model.puzzle;
    if (Math.abs(x - 0.5) > 0.5 + EDGE_GRACE.x || Math.abs(y - 0.5) > 0.5 + EDGE_GRACE.y) return undefined;
    return Math.max(0, Math.min(Math.floor(x * pegs), pegs - 1));
  }
}

function hasStrayed(press: Press, event: PointerEvent, slops = 1): boolean {
  return Math.hypot(event.clientX - press.x, event.clientY - press.y) > slops * TAP_SLOP;
}

/** The listener is on the board, and its box on screen includes any scaling by the host. */
function placeOnBoard(event: PointerEvent, raisedBy = 0): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return { x: (event.clientX - box.left) / box.width, y: (event.clientY - raisedBy - box.top) / box.height };
}
