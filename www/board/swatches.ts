import { html, type TemplateResult } from "lit-html";
import { COLOUR_NAMES, type Palette, paletteOf } from "../ui/palette.js";

/**
 * A canvas cannot use CSS, so an unseen swatch resolves each colour for it. Each has a transition, whose end tells of
 * any change: the theme, forced colours, or a custom property set by the host.
 */
export function swatches(onChange: () => void): TemplateResult {
  return html`<div class="swatches" @transitionend=${onChange}>
    ${COLOUR_NAMES.map((name) => html`<i data-name=${name} .style=${`color:var(--_${name})`}></i>`)}
  </div>`;
}

export function readPalette(board: Element): Palette {
  const colour = (name: string): string => getComputedStyle(board.querySelector(`[data-name=${name}]`) ?? board).color;
  return paletteOf(colour, matchMedia("(forced-colors: active)").matches);
}
