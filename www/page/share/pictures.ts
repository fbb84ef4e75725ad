/** The board and the call tree as pictures, from the shapes that the screen uses. */

import type { Bar, CallTree, Rect } from "../../api/from-rust.js";
import type { PicturePort } from "../../api/pictures.js";
import { drawBoard } from "../../ui/draw-board.js";
import { type Palette, paletteOf } from "../../ui/palette.js";
import { type TreeBox, treePicture } from "../../ui/tree-picture.js";
import { disks, moves } from "../../words/language.js";
import { pageWords } from "../../words/page.js";
import { SvgPen } from "./svg-pen.js";

const text = pageWords.share.picture;

/** In pixels. The board grows with each disk, so that all of them have room for their labels. */
const BOARD = { column: 270, columnPerDisk: 5, height: 460, heightPerDisk: 12, footer: 44 };
/** In pixels. A bar of one move is wide enough to write "A→C" in by hand. */
const TREE = { leastWidth: 900, move: 68, row: 48, gap: 3, font: 15, character: 8.5 };
const TREE_ROWS = 5;
const MARGIN = 24;

export function boardSvg(port: PicturePort, isBlank: boolean): SVGElement {
  const { pegs, disks } = port.counts;
  const scene = port.scene({
    width: (BOARD.column + BOARD.columnPerDisk * disks) * pegs,
    height: BOARD.height + BOARD.heightPerDisk * disks,
    footer: BOARD.footer,
  });
  const { base, rods, stacks } = scene;
  // The room in which disks fly on the screen is cut off.
  const top = rods[0]?.y ?? 0;
  const described = stacks.map((stack, peg) =>
    text.peg(
      port.pegName(peg),
      stack.map(([disk]) => port.diskName(disk)),
    ),
  );
  const content = { ...base, y: top, height: base.y + base.height - top };
  const { pen, palette } = sheet(content, isBlank ? text.blankBoard : described.join(" "));
  drawBoard(pen, isBlank ? { ...scene, stacks: [] } : scene, palette, port);
  return pen.svg;
}

/** `undefined` if the way to the goal needs no call. */
export function treeSvg(port: PicturePort, isBlank: boolean): SVGElement | undefined {
  const tree = port.callTree(TREE_ROWS);
  const [outermost] = tree?.bars ?? [];
  if (!tree || !outermost) return undefined;
  const { first } = outermost;
  const { end } = tree.bars.findLast((bar) => bar.depth === outermost.depth) ?? outermost;
  const width = Math.max(TREE.leastWidth, TREE.move * Math.min(Number(end - first), 2 ** TREE_ROWS));
  const wording = { peg: port.pegName, disks, moves };
  const { rows, calls, gaps } = treePicture(tree.bars, [first, end], width / TREE.character, wording);
  const title = isBlank ? text.blankTree : text.tree(calls[0]?.label ?? "");
  const { pen, palette } = sheet({ x: 0, y: 0, width, height: rows * TREE.row }, title);

  const rectOf = (box: TreeBox): Rect => ({
    x: (box.left * width) / 100,
    y: box.row * TREE.row + TREE.gap,
    width: (box.width * width) / 100,
    height: TREE.row - 2 * TREE.gap,
  });
  const label = (box: TreeBox, colour: string): void => {
    const { x, y, width, height } = rectOf(box);
    // Digits and capitals are about 0.7 of the font size tall.
    const at = { x: x + width / 2, y: y + height / 2 + TREE.font * 0.35 };
    if (box.label && !isBlank) pen.text(box.label, at, TREE.font, colour);
  };
  for (const call of calls) {
    const fill = isBlank ? palette.background : barColour(call.bar, tree, palette);
    pen.box(rectOf(call), { fill, radius: 8, edge: [palette.muted, 1] });
    label(call, palette["disk-text"]);
  }
  for (const gap of gaps) label(gap, palette.muted);
  return pen.svg;
}

/** While calls are under way, only they have their disks' colours, as on the screen. */
function barColour(bar: Bar, { bars, made }: CallTree, palette: Palette): string {
  if (bar.isOnStack || !bars.some((each) => each.isOnStack)) return palette.disk(bar.task?.largest ?? bar.depth + 1);
  return bar.end <= made ? palette.border : palette.background;
}

/** White paper with a margin round `content`. */
function sheet({ x, y, width, height }: Rect, title: string): { pen: SvgPen; palette: Palette } {
  const frame = {
    x: x - MARGIN,
    y: Math.round(y - MARGIN),
    width: width + 2 * MARGIN,
    height: Math.round(height + 2 * MARGIN),
  };
  const [pen, palette] = [new SvgPen(frame, title), paperPalette()];
  pen.box(frame, { fill: palette.background, radius: 0 });
  return { pen, palette };
}

/** The light theme in hexadecimal, whatever the screen shows. */
function paperPalette(): Palette {
  const probe = document.body.appendChild(document.createElement("i"));
  Object.assign(probe.dataset, { theme: "light", onPaper: "" });
  const palette = paletteOf((name) => {
    // Mixing a colour with itself makes the browser give it in one known form: `color(srgb r g b / alpha)`.
    probe.style.color = `color-mix(in srgb, var(--_${name}), var(--_${name}))`;
    const parts = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
    return `#${parts
      .map((part) =>
        Math.round(Number(part) * 255)
          .toString(16)
          .padStart(2, "0"),
      )
      .join("")}`;
  }, false);
  probe.remove();
  return palette;
}
