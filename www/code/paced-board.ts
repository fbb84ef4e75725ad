import type { TemplateResult } from "lit-html";
import { type Board, SKIPPING_REFRESH_MS } from "../board/board.js";
import type { BoardModel } from "../model/board-model.js";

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
