/** The call tree's geometry and labels, for anything that draws it. */

import type { Bar } from "../api/from-rust.js";

export interface TreeWording {
  peg(index: number): string;
  disks(count: number): string;
  moves(count: bigint): string;
}

/** `left` and `width` are percentages of the tree's width, and row 0 is the top. The label is empty if none fits. */
export interface TreeBox {
  left: number;
  width: number;
  row: number;
  label: string;
}

export interface TreePicture {
  rows: number;
  calls: (TreeBox & { bar: Bar })[];
  /** The moves of a call that lie outside the bars under it, as in "+1". */
  gaps: TreeBox[];
}

/** The moves that the whole width stands for, counted as the bars count them. */
export type TreeSpan = [first: bigint, end: bigint];

/** A gap has no border, and its label is set smaller, so each character takes this share of the usual room. */
const GAP_SCALE = 0.75;

/** `bars` has each parent before its children. `columns` is how many characters fit across the tree. */
export function treePicture(
  bars: Bar[],
  [start, finish]: TreeSpan,
  columns: number,
  wording: TreeWording,
): TreePicture {
  const top = bars[0]?.depth ?? 0;
  const percent = (move: bigint): number =>
    Math.max(0, Math.min(100, Number(((move - start) * 10_000n) / (finish - start)) / 100));
  const box = (first: bigint, end: bigint, depth: number, labels: string[], scale = 1): TreeBox => {
    const left = percent(first);
    const width = percent(end) - left;
    const label = labels.find((each) => each.length * scale < (width * columns) / 100) ?? "";
    return { left, width, row: depth - top, label };
  };
  const gapsUnder = ({ first, end, depth }: Bar): TreeBox[] => {
    const inner = bars.filter((bar) => bar.depth === depth + 1 && bar.first >= first && bar.end <= end);
    return [first, ...inner.map((bar) => bar.end)].flatMap((from, index) => {
      const to = inner[index]?.first ?? end;
      return inner.length && to > from ? box(from, to, depth + 1, [`+${to - from}`], GAP_SCALE) : [];
    });
  };
  const calls = bars.map((bar) => ({ ...box(bar.first, bar.end, bar.depth, labelsOf(bar, wording)), bar }));
  return { rows: Math.max(0, ...calls.map(({ row }) => row + 1)), calls, gaps: bars.flatMap(gapsUnder) };
}

/** Longest first. The count is the last to go, since the rows add up by it. */
function labelsOf({ task, signature, first, end }: Bar, { peg, disks, moves }: TreeWording): string[] {
  const count = end - first;
  const route = task ? `${peg(task.from)}→${peg(task.to)}` : signature;
  const call = task ? `${disks(task.disks)} ${route}` : signature;
  return [`${call} · ${moves(count)}`, `${route} · ${moves(count)}`, `${route} · ${count}`, `${count}`, call, route];
}
