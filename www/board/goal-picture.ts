import { html, nothing, type TemplateResult } from "lit-html";
import type { BoardContext } from "../model/board-context.js";
import { CanvasPen, type CanvasSettings } from "../ui/canvas-pen.js";
import { drawBoard } from "../ui/draw-board.js";
import type { Palette } from "../ui/palette.js";
import { words } from "../words/element.js";

const BASE_EMS = 1.2;

/** How the board is drawn at present. A new object after each change of size or colours. */
export interface Look extends CanvasSettings {
  palette: Palette;
  fontSize: number;
}

/** A small picture of a goal that is not one tower. The pegs' names tell a screen reader the same. */
export class GoalPicture {
  private drawnFrom: unknown[] = [];

  constructor(private readonly context: BoardContext) {}

  template(): TemplateResult | typeof nothing {
    if (this.context.model.puzzle.goalPeg !== undefined) return nothing;
    return html`<div class="goal-picture" aria-hidden="true">${words.board.goalPicture}<canvas></canvas></div>`;
  }

  paint(look: Look): void {
    const { puzzle, labels } = this.context.model;
    const sources = [puzzle, labels, look];
    if (sources.every((source, index) => source === this.drawnFrom[index])) return;
    this.drawnFrom = sources;
    // The board is painted before its template is rendered, and only then has this canvas its size.
    queueMicrotask(() => this.draw(look));
  }

  private draw(look: Look): void {
    const { painter, labels } = this.context.model;
    const canvas = this.context.root.querySelector<HTMLCanvasElement>(".goal-picture canvas");
    if (!canvas) return;
    const size = { width: canvas.clientWidth, height: canvas.clientHeight, footer: BASE_EMS * look.fontSize };
    drawBoard(new CanvasPen(canvas, size, look), painter.goalScene(size), look.palette, {
      diskName: (disk) => labels.disk(disk),
      pegName: (peg) => labels.peg(peg),
    });
  }
}
