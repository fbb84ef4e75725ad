import { html, type TemplateResult } from "lit-html";
import { DISK_COLOURS } from "../ui/disk-colours.js";
import { BOARD_COLOURS, type Palette } from "../ui/draw-board.js";

const DISKS = Array.from({ length: DISK_COLOURS }, (_, index) => `disk-${index + 1}`);

/**
 * A canvas cannot use CSS, so an unseen swatch resolves each colour for it. Each has a transition, whose end tells of
 * any change: the theme, forced colours, or a custom property set by the host.
 */
export function swatches(onChange: () => void): TemplateResult {
  return html`<div class="swatches" @transitionend=${onChange}>
    ${[...BOARD_COLOURS, ...DISKS].map((name) => html`<i data-name=${name} .style=${`color:var(--_${name})`}></i>`)}
  </div>`;
}

export function readPalette(board: Element): Palette {
  const colour = (name: string): string => getComputedStyle(board.querySelector(`[data-name=${name}]`) ?? board).color;
  return {
    ...Object.fromEntries(BOARD_COLOURS.map((name) => [name, colour(name)])),
    disks: DISKS.map(colour),
    isFlat: matchMedia("(forced-colors: active)").matches,
  } as Palette;
}
