import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Listing, ViewOption } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { Model } from "../model/model.js";
import { words } from "../words/element.js";

const text = words.recursion;

/** The menus for the base case and the language. */
export function listingOptions(model: Model, { language, languages, base }: Frozen<Listing>): TemplateResult {
  const menu = <Value extends string | number>(
    option: ViewOption,
    label: string,
    values: readonly Value[],
    chosen: Value,
    nameOf: (value: Value) => string,
  ): TemplateResult =>
    html`<select class="quiet" aria-label=${label} @change=${(event: Event) => model.setup.setViewOption(option, (event.target as HTMLSelectElement).value)}>
      ${values.map((value) => html`<option value=${value} .selected=${live(value === chosen)}>${nameOf(value)}</option>`)}
    </select>`;
  return html`<div class="heading listing-options">
    ${base === undefined ? nothing : menu("base", text.base, [0, 1], base, text.stopsAt)}
    ${menu("code", text.language, languages, language, (each) => text.languages[each])}
  </div>`;
}
