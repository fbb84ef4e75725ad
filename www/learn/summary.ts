import { html, nothing, type TemplateResult } from "lit-html";
import type { LessonView, Panel } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { StudyHost } from "../api/study.js";
import type { StudyContext } from "../study/study-context.js";
import { learnWords } from "../words/learn.js";

const text = learnWords.summary;

/** A longer list would only discourage. The early steps come first, since the rest build on them. */
const MOST_TO_REVIEW = 3;

/** The end of a lesson: the score, what it taught, and where to go from here. */
export function summary(
  { model, focusSoon }: StudyContext,
  { name, lessons, steps, score, summary }: Frozen<LessonView>,
  host: StudyHost,
  tabs: readonly Panel[],
): TemplateResult {
  const [next, nextTitle = ""] = (tabs.length > 1 && lessons[lessons.findIndex(([each]) => each === name) + 1]) || [];
  const ownCode = (["write", "check"] as const).find((tab) => tabs.includes(tab));
  const toReview = steps
    .filter(({ first, tasks }) => first < tasks)
    .map(({ title }) => title)
    .slice(0, MOST_TO_REVIEW);
  const button = (label: string, act: () => void, kind = ""): TemplateResult => {
    const onClick = (): void => {
      act();
      // The element passes a new option on in its next render.
      queueMicrotask(() => focusSoon("h2"));
    };
    return html`<button class=${kind} @click=${onClick}>${label}</button>`;
  };
  return html`<h2 id="title" tabindex="-1" aria-describedby="tell">${text.score(score)}</h2>
    <p id="tell">${summary}</p>
    <div class="ways">
      ${next ? button(text.nextLesson(nextTitle), () => host.setOption("lesson", next), "primary") : nothing}
      ${ownCode ? button(text[ownCode], () => host.setOption("panel", ownCode)) : nothing}
      <details>
        <summary class="button">${text.again}</summary>
        ${button(text.reallyAgain, () => model.startAgain())}
      </details>
    </div>
    ${toReview.length > 0 && score > 0 ? html`<p class="minor"><b>${text.toReview}</b> ${toReview.join("; ")}.</p>` : nothing}`;
}
