import { html, nothing, type TemplateResult } from "lit-html";
import type { SizeVerdict } from "../api/from-rust.js";
import { icon } from "../ui/icons.js";
import { learnWords } from "../words/learn.js";

const text = learnWords.sizes;

export interface SizeChip {
  disks: number;
  /** There is none until it has been tried. */
  verdict?: SizeVerdict;
  isShown: boolean;
  show?(): void;
}

/** How a function did on each size of tower. A press puts that run on the board. */
export function sizeChips(chips: SizeChip[]): TemplateResult {
  const chip = ({ disks, verdict, isShown, show }: SizeChip): TemplateResult => {
    const passes = verdict === "optimal" || verdict === "solved";
    const sign = passes ? icon.tick : verdict === "unjudged" ? icon.query : verdict ? icon.close : nothing;
    return html`<button ?data-passes=${passes} ?data-unknown=${!verdict || verdict === "unjudged"} aria-pressed=${isShown}
      aria-disabled=${show ? nothing : true} aria-label=${text.size(disks, verdict)} @click=${() => show?.()}>${disks}${sign}</button>`;
  };
  return html`<div class="sizes" role="group" aria-label=${text.name}><span aria-hidden="true">${text.name}</span>${chips.map(chip)}</div>`;
}
