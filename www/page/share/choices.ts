import { html, nothing, type TemplateResult } from "lit-html";
import { pageWords } from "../../words/page.js";
import { checkbox, menu } from "./fields.js";
import { type Sharing, TABS } from "./sharing.js";

const text = pageWords.share;
const tabNames: Record<string, string> = text.panelNames;

/** The form at the top of Share. Its `change` events bubble, and whoever shows it redraws then. */
export function choices(sharing: Sharing): TemplateResult {
  const tab = (name: string): TemplateResult =>
    checkbox(tabNames[name], sharing.tabs.includes(name), (isTicked) => sharing.offerTab(name, isTicked));
  const progress = checkbox(sharing.isStudy ? text.withWork : text.withProgress, sharing.withProgress, (isTicked) => {
    sharing.withProgress = isTicked;
  });
  const autoplay = checkbox(text.autoplay, sharing.autoplay, (isTicked) => {
    sharing.autoplay = isTicked;
  });
  const lesson = menu(text.lesson, text.lessonNames, sharing.lesson, (value) => {
    sharing.lesson = value;
  });
  return html`<div class="fields">
      ${sharing.isStudy ? nothing : menu(text.controls, text.controlNames, sharing.controls, (value) => sharing.chooseControls(value))}
      ${menu(text.panel, text.panelNames, sharing.panel, (value) => sharing.choosePanel(value))}
      ${sharing.panel === "learn" ? lesson : nothing}
      ${progress}
    </div>
    ${sharing.makesExercise ? html`<p class="minor">${sharing.startsExerciseMidGame ? text.startsHere : text.startsAfresh}</p>` : nothing}
    <details>
      <summary>${text.moreChoices}</summary>
      <div class="fields" role="group" aria-label=${text.tabs}><span class="heading">${text.tabs}</span>${TABS.map(tab)}</div>
      ${sharing.makesExercise || sharing.isStudy ? nothing : autoplay}
    </details>`;
}
