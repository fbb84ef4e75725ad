import { html, type TemplateResult } from "lit-html";
import type { Stride, Strides } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { BoardModel } from "../model/board-model.js";
import { words } from "../words/element.js";

const STRIDES: Stride[] = ["back", "into", "over", "out"];

export function strideButtons(model: BoardModel, isAllowed: Frozen<Strides>): TemplateResult {
  const button = (stride: Stride): TemplateResult =>
    html`<button aria-disabled=${!isAllowed[stride]} @click=${() => isAllowed[stride] && model.debugger.stride(stride)}>${words.recursion.strides[stride]}</button>`;
  return html`<div class="buttons strides">${STRIDES.map(button)}</div>`;
}
