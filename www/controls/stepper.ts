import { html, type TemplateResult } from "lit-html";
import { MOST_DISKS } from "../api/puzzle-bounds.js";
import type { Model } from "../model/model.js";
import { icon } from "../ui/icons.js";
import { words } from "../words/element.js";

export function diskStepper(model: Model): TemplateResult {
  const { disks } = model.puzzle;
  const onChange = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    model.setup.resize(field.value);
    field.value = String(model.puzzle.disks);
  };
  const stepButton = (label: string, symbol: TemplateResult, count: number): TemplateResult => {
    const isAllowed = count >= 1 && count <= MOST_DISKS;
    return html`<button class="icon" aria-label=${label} aria-disabled=${!isAllowed}
      @click=${() => isAllowed && model.setup.resize(count)}>${symbol}</button>`;
  };
  return html`<div class="stepper">
    ${stepButton(words.toolbar.fewer, icon.minus, disks - 1)}
    <input inputmode="numeric" autocomplete="off" aria-label=${words.toolbar.disks} .value=${String(disks)} @change=${onChange} />
    <span aria-hidden="true">${words.toolbar.unit(disks)}</span>
    ${stepButton(words.toolbar.more, icon.plus, disks + 1)}
  </div>`;
}
