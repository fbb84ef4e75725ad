/** How a board looks. Rust places the shapes, and any `Pen` draws them. */

import type { Rect, Scene } from "../api/from-rust.js";
import type { Palette } from "./palette.js";
import type { Pen } from "./pen.js";

export interface Details {
  diskName(disk: number): string;
  /** Writes the pegs' names on the base. */
  pegName?(peg: number): string;
  /** Leaves a disk unnamed if it is too thin for its name. */
  hidesTags?: boolean;
  /** Whether the flying disks cast a shadow. */
  isLifted?: boolean;
  /** How far a celebration has gone, from 0 to 1. */
  celebration?: number;
}

/** A thinner disk has no room for a label or for shading. */
const THINNEST_LABELLED = 11;
const CONFETTI_PIECES = 28;
/** Steps of this size spread points evenly, with no pattern to see. */
const GOLDEN_RATIO = 0.618;

export function drawBoard(pen: Pen, scene: Scene, palette: Palette, details: Details): void {
  const { base, stacks, flying, arrow } = scene;
  const { accent, isFlat } = palette;

  const label = (text: string, { x, y, width, height }: Rect, colour: string): void => {
    const size = Math.max(height * 0.44, Math.min(height - 1, Math.max(13, base.height * 0.33)));
    // Digits and capitals are about 0.7 of the font size tall.
    pen.text(text, { x: x + width / 2, y: y + height / 2 + size * 0.35 }, size, colour);
  };

  const drawDisks = (disks: Scene["flying"], isLifted?: boolean): void => {
    disks.forEach(([disk, rect], index) => {
      const { x, y, width, height } = rect;
      const [name, isThick] = [details.diskName(disk), height >= THINNEST_LABELLED];
      pen.box(rect, {
        fill: palette.disk(disk),
        radius: height * 0.42,
        edge: [palette["disk-edge"], Math.min(height / 12, 1)],
        sheen: !isFlat && isThick && "down",
        shadow: !isFlat && isLifted && index === 0 && 3 + height / 6,
      });
      if (isThick && width >= 8 * name.length) label(name, rect, palette["disk-text"]);
      else if (index === disks.length - 1 && !details.hidesTags) {
        // The top disk is the one that can move, so its name goes on a tag above it.
        const size = Math.max(17, base.height * 0.45);
        const tag = { x: x + width / 2 - size * 0.75, y: y - size - 2, width: size * 1.5, height: size };
        pen.box(tag, { fill: palette.text, radius: size / 2 });
        label(name, tag, palette.background);
      }
    });
  };

  for (const mark of scene.marks) pen.box(mark, { fill: accent, opacity: 0.14, radius: 10, edge: [accent, 2] });

  scene.rods.forEach((rod, peg) => {
    const top = stacks[peg]?.at(-1)?.[1];
    // A rod would show through the soft edges of thin disks as a stripe, so it ends just inside their stack.
    const foot = top && top.height < THINNEST_LABELLED ? top.y + top.height : base.y + rod.width / 2;
    pen.box({ ...rod, height: foot - rod.y }, { fill: palette.peg, radius: rod.width / 2, sheen: !isFlat && "across" });
  });

  // The top of the base has the pegs' colour, and its front is in shade.
  const [lip, radius] = [base.height / 10, base.height / 4];
  const front = { ...base, y: base.y + lip, height: base.height - lip };
  pen.box({ ...base, height: base.height / 2 }, { fill: palette.peg, radius });
  pen.box(front, { fill: palette.base, radius });
  scene.rods.forEach(({ x, width }, peg) => {
    if (details.pegName) label(details.pegName(peg), { ...front, x, width }, palette["base-text"]);
  });

  const tip = arrow.at(-1);
  if (tip) {
    const size = base.height / 5;
    pen.line(arrow, accent, size / 2.5, size);
    pen.line([{ x: tip.x - size, y: tip.y - size }, tip, { x: tip.x + size, y: tip.y - size }], accent, size / 2.5);
  }

  for (const [disk, rect] of scene.blurred) pen.box(rect, { fill: palette.disk(disk), opacity: 0.3, radius: 0 });
  for (const stack of stacks) drawDisks(stack);
  drawDisks(flying, details.isLifted);

  if (details.celebration) drawConfetti(pen, scene, palette, details.celebration);
}

/** It bursts from the tip of each rod that holds disks, slows, and sinks as it fades. */
function drawConfetti(pen: Pen, { base, rods, stacks }: Scene, palette: Palette, time: number): void {
  const column = base.width / rods.length;
  const sources = rods.filter((_, peg) => stacks[peg]?.length);
  for (let piece = 0; piece < CONFETTI_PIECES; piece++) {
    const rod = sources[piece % sources.length] as Rect;
    const reach = (1 - (1 - time) ** 4) * (0.3 + ((piece * GOLDEN_RATIO) % 1) * 0.7);
    const angle = (piece / (CONFETTI_PIECES - 1) - 0.5) * 2.6;
    const size = 3 + column * (0.01 + (piece % 3) * 0.008);
    const rise = Math.min(rod.y - size, column * 1.2) * (1 - time ** 2 / 2);
    const x = rod.x + Math.sin(angle) * reach * column * 0.46;
    const y = rod.y - size - Math.cos(angle) * reach * rise;
    const style = { fill: palette.disk(piece + 1), radius: piece % 2 ? size : 1, opacity: 1 - time ** 4 };
    pen.box({ x, y, width: size, height: size }, style);
  }
}
