import type { PuzzleOptions } from "../api/types.js";
import type { words } from "../words/element.js";

export const PRESETS: Record<keyof typeof words.dialog.presetNames, PuzzleOptions> = {
  classic: { disks: 3 },
  legend: { disks: 64 },
  reves: { disks: 8, pegs: 4 },
  twice: { start: "3//2,1", goal: "2,1//3" },
  cyclic: { disks: 3, rules: "cyclic" },
  adjacent: { disks: 3, rules: "adjacent" },
};
