/** The theme's colours, for drawing that cannot use CSS. */

import { DISK_COLOURS } from "./disk-colours.js";

const NAMED = [
  "background",
  "text",
  "muted",
  "border",
  "accent",
  "peg",
  "base",
  "base-text",
  "disk-text",
  "disk-edge",
] as const;
const DISKS = Array.from({ length: DISK_COLOURS }, (_, index) => `disk-${index + 1}`);

/** Each is a `--_*` property of `styles/theme.css`. */
export const COLOUR_NAMES = [...NAMED, ...DISKS];

/** CSS colours. */
export interface Palette extends Record<(typeof NAMED)[number], string> {
  disk(disk: number): string;
  /** Leaves out light and shade, as forced colours need. */
  isFlat: boolean;
}

export function paletteOf(colour: (name: string) => string, isFlat: boolean): Palette {
  const disks = DISKS.map(colour);
  return {
    ...Object.fromEntries(NAMED.map((name) => [name, colour(name)])),
    disk: (disk) => disks[(disk - 1) % DISK_COLOURS],
    isFlat,
  } as Palette;
}
