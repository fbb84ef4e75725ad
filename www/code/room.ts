/** What the views of Learn, Build and Write all have. */

import type { TemplateResult } from "lit-html";
import { type Board, SKIPPING_REFRESH_MS } from "../board/board.js";
import type { BoardModel } from "../model/board-model.js";

/** In a wide room the pane is beside the board. A tall one has space under the board too. */
export function roomShape({ host }: ShadowRoot): { isWide: boolean; isTall: boolean } {
  const { clientWidth: width, clientHeight: height } = host;
  return { isWide: width >= 820 || (width > 560 && height < 430), isTall: height >= 500 };
}

/** A board that is painted only now and then while moves are skipped. */
export class PacedBoard {
  private lastPaint = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly model: BoardModel,
    private readonly board: Board,
  ) {}

  connect(): void {
    this.board.connect();
  }

  disconnect(): void {
    this.board.disconnect();
  }

  template(): TemplateResult {
    return this.board.template();
  }

  paint(): void {
    if (this.model.playback.isSkipping && performance.now() - this.lastPaint < SKIPPING_REFRESH_MS) return;
    this.lastPaint = performance.now();
    this.board.paint();
  }
}
