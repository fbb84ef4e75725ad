import type { Point, Rect } from "../api/from-rust.js";
import { type BoxStyle, type Pen, SHADOW_COLOUR, SHEEN } from "./pen.js";

export interface CanvasSettings {
  pixelRatio: number;
  fontFamily: string;
}

/** Draws one picture on a canvas, which it first sizes and clears. */
export class CanvasPen implements Pen {
  private readonly context: CanvasRenderingContext2D;

  constructor(
    canvas: HTMLCanvasElement,
    size: { width: number; height: number },
    private readonly settings: CanvasSettings,
  ) {
    const { pixelRatio } = settings;
    const [width, height] = [Math.round(size.width * pixelRatio), Math.round(size.height * pixelRatio)];
    // Setting the size is slow, even to the one that it has.
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(width / size.width, 0, 0, height / size.height, 0, 0);
    context.clearRect(0, 0, size.width, size.height);
    context.textAlign = "center";
    context.lineCap = context.lineJoin = "round";
    this.context = context;
  }

  box({ x, y, width, height }: Rect, { fill, radius, opacity = 1, edge, sheen, shadow }: BoxStyle): void {
    const { context } = this;
    context.beginPath();
    // A negative radius would throw, and a board with almost no room can give one.
    context.roundRect(x, y, width, height, Math.max(radius, 0));
    context.fillStyle = fill;
    context.globalAlpha = opacity;
    if (shadow) this.setShadow(shadow);
    context.fill();
    if (shadow) this.setShadow(0);
    context.globalAlpha = 1;
    if (sheen) {
      const gradient = context.createLinearGradient(
        x,
        y,
        sheen === "down" ? x : x + width,
        sheen === "down" ? y + height : y,
      );
      for (const stop of SHEEN) gradient.addColorStop(...stop);
      context.fillStyle = gradient;
      context.fill();
    }
    if (edge) this.stroke(...edge);
  }

  line(points: Point[], colour: string, width: number, gap?: number): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    if (gap) context.setLineDash([0, gap]);
    this.stroke(colour, width);
    context.setLineDash([]);
  }

  text(text: string, { x, y }: Point, size: number, colour: string): void {
    const { context } = this;
    context.font = `700 ${Math.floor(size)}px ${this.settings.fontFamily}`;
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }

  private stroke(colour: string, width: number): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }

  /** A canvas measures shadows in its own pixels, whatever its transform. */
  private setShadow(fall: number): void {
    const { context } = this;
    context.shadowColor = SHADOW_COLOUR;
    context.shadowOffsetY = fall * this.settings.pixelRatio;
    context.shadowBlur = context.shadowOffsetY * 1.6;
  }
}
