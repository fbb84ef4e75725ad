import { html, nothing, type TemplateResult } from "lit-html";
import { LANGUAGE_NAMES } from "../../words/language.js";
import { pageWords } from "../../words/page.js";
import { checkbox, menu } from "./fields.js";
import { type Sharing, TABS } from "./sharing.js";

const text = pageWords.share;
const tabNames: Record<string, string> = text.panelNames;

/** The form at the top of Share. Its `change` events bubble, and whoever shows it redraws then. */
export function choices(sharing: Sharing): TemplateResult {
  const tab = (name: string): TemplateResult =>
    checkbox(tabNames[name], sharing.tabs.includes(name), (isTicked) => sharing.offerTab(name, isTicked));
  const isWrite = sharing.panel === "write";
  const included = isWrite ? text.withProgram : sharing.isStudy ? text.withWork : text.withProgress;
  const progress = checkbox(included, sharing.withProgress, (isTicked) => {
    sharing.withProgress = isTicked;
  });
  const autoplay = checkbox(text.autoplay, sharing.autoplay, (isTicked) => {
    sharing.autoplay = isTicked;
  });
  const lesson = menu(text.lesson, text.lessonNames, sharing.lesson, (value) => {
    sharing.lesson = value;
  });
  const language = menu(text.language, LANGUAGE_NAMES, sharing.language, (value) => {
    sharing.language = value;
  });
  const onCall = (event: Event): void => {
    sharing.call = (event.target as HTMLInputElement).value;
  };
  const call = html`<label class="call">${text.call}
    <input .value=${sharing.call} placeholder=${text.callExample} spellcheck="false" autocapitalize="off" @change=${onCall} /></label>`;
  return html`<div class="fields">
      ${sharing.isStudy ? nothing : menu(text.controls, text.controlNames, sharing.controls, (value) => sharing.chooseControls(value))}
      ${menu(text.panel, text.panelNames, sharing.panel, (value) => sharing.choosePanel(value))}
      ${sharing.panel === "learn" ? lesson : nothing}
      ${isWrite ? language : nothing}
      ${progress}
    </div>
    ${sharing.makesExercise ? html`<p class="minor">${sharing.startsExerciseMidGame ? text.startsHere : text.startsAfresh}</p>` : nothing}
    <details>
      <summary>${text.moreChoices}</summary>
      <div class="fields" role="group" aria-label=${text.tabs}><span class="heading">${text.tabs}</span>${TABS.map(tab)}</div>
      ${sharing.makesExercise || sharing.isStudy ? nothing : autoplay}
      ${isWrite ? call : nothing}
    </details>`;
}
