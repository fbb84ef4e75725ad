/** How the page gets the shapes for the pictures in Share. Hosts may not use it. */

import type { CallTree, Scene } from "./from-rust.js";

/** The name of the element's `PicturePort`. */
export const PICTURES = Symbol.for("hanoi-tower.pictures");

/** In CSS pixels. */
export interface BoardSize {
  width: number;
  height: number;
  /** The height of the base. */
  footer: number;
}

export interface PicturePort {
  counts: { disks: number; pegs: number };
  /** The board at rest. */
  scene(size: BoardSize): Scene;
  /** `undefined` while the solution is hidden. */
  callTree(rows: number): CallTree | undefined;
  diskName(disk: number): string;
  pegName(peg: number): string;
}
