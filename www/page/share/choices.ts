import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { pageWords } from "../../words/page.js";
import { type Sharing, TABS } from "./sharing.js";

const text = pageWords.share;
const tabNames: Record<string, string> = text.panelNames;

/** The form at the top of Share. Its `change` events bubble, and whoever shows it redraws then. */
export function choices(sharing: Sharing): TemplateResult {
  const tab = (name: string): TemplateResult =>
    checkbox(tabNames[name], sharing.tabs.includes(name), (isTicked) => sharing.offerTab(name, isTicked));
  const progress = checkbox(text.withProgress, sharing.withProgress, (isTicked) => {
    sharing.withProgress = isTicked;
  });
  const autoplay = checkbox(text.autoplay, sharing.autoplay, (isTicked) => {
    sharing.autoplay = isTicked;
  });
  return html`<div class="fields">
      ${menu(text.controls, text.controlNames, sharing.controls, (value) => sharing.chooseControls(value))}
      ${menu(text.panel, text.panelNames, sharing.panel, (value) => sharing.choosePanel(value))}
      ${progress}
    </div>
    ${sharing.makesExercise ? html`<p class="minor">${sharing.startsExerciseMidGame ? text.startsHere : text.startsAfresh}</p>` : nothing}
    <details>
      <summary>${text.moreChoices}</summary>
      <div class="fields" role="group" aria-label=${text.tabs}><span class="heading">${text.tabs}</span>${TABS.map(tab)}</div>
      ${sharing.makesExercise ? nothing : autoplay}
    </details>`;
}

function menu(
  label: string,
  names: Record<string, string>,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label>${label}<select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
    ${Object.entries(names).map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
  </select></label>`;
}

function checkbox(label: string | undefined, isTicked: boolean, tick: (isTicked: boolean) => void): TemplateResult {
  return html`<label class="choice"><input type="checkbox" .checked=${live(isTicked)}
    @change=${(event: Event) => tick((event.target as HTMLInputElement).checked)} />${label}</label>`;
}
