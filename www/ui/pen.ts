/** The few shapes that a picture is made of. A canvas can draw them, and so can SVG. Lengths are in CSS pixels. */

import type { Point, Rect } from "../api/from-rust.js";

export interface BoxStyle {
  fill: string;
  radius: number;
  opacity?: number;
  /** The colour and the width of a line round it. */
  edge?: [string, number];
  /** Makes it look round, with `SHEEN` laid over it in this direction. */
  sheen?: "down" | "across" | false;
  /** How far below it a soft shadow falls. */
  shadow?: number | false;
}

export interface Pen {
  box(rect: Rect, style: BoxStyle): void;
  /** With round ends. A `gap` makes it a row of dots. */
  line(points: Point[], colour: string, width: number, gap?: number): void;
  /** Bold, and centred on `x`. `y` is the baseline. */
  text(text: string, at: Point, size: number, colour: string): void;
}

/** The stops of a gradient from light to shade. Its middle is clear, so a band of the box keeps its exact colour. */
export const SHEEN: [number, string][] = [
  [0, "#ffffff8c"],
  [0.38, "#ffffff00"],
  [0.62, "#00000000"],
  [1, "#00000040"],
];

export const SHADOW_COLOUR = "#0006";
