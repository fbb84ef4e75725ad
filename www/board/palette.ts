import { html, type TemplateResult } from "lit-html";
import type { Colours } from "../model/painter.js";
import { DISK_COLOURS } from "../ui/disk-colours.js";

/** Each is a `--_*` property of `styles/theme.css`. */
const PLAIN = ["background", "text", "rod", "accent", "disk-text", "disk-edge"] as const;
const DISKS = Array.from({ length: DISK_COLOURS }, (_, index) => `disk-${index + 1}` as const);

type Swatch = (typeof PLAIN)[number] | (typeof DISKS)[number];

/**
 * A canvas cannot use CSS, so an unseen swatch resolves each colour for it. Each has a transition, whose end tells of
 * any change: the theme, forced colours, or a custom property set by the host.
 */
export function swatches(onChange: () => void): TemplateResult {
  return html`<div class="swatches" @transitionend=${onChange}>
    ${[...PLAIN, ...DISKS].map((name) => html`<i data-name=${name} .style=${`color:var(--_${name})`}></i>`)}
  </div>`;
}

export function readColours(board: Element): Colours {
  const colour = (name: Swatch): string => getComputedStyle(board.querySelector(`[data-name=${name}]`) ?? board).color;
  return {
    background: colour("background"),
    text: colour("text"),
    rod: colour("rod"),
    accent: colour("accent"),
    diskText: colour("disk-text"),
    diskEdge: colour("disk-edge"),
    disks: DISKS.map(colour),
    fontFamily: getComputedStyle(board).fontFamily,
  };
}
