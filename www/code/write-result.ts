/** What stands under Write's editor: the progress of a run, its verdict, its question, and the other sizes. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { runtimeSize } from "../runner/load.js";
import { writeWords as words } from "../words/write.js";
import type { Activity, Outcome } from "../write/runs.js";
import type { WriteContext } from "../write/write-context.js";
import type { WriteModel } from "../write/write-model.js";
import { quoted } from "./quoted.js";
import { sizeChips } from "./sizes.js";

export function result(context: WriteContext, goToLine: (line: number) => void): TemplateResult {
  const { model } = context;
  const { problem, shown, runs } = model;
  const wait = runs.activity?.kind === "trying-sizes" ? undefined : runs.activity;
  const outcome = wait || problem ? undefined : runs.outcome;
  const question = shown?.case === outcome?.first ? shown?.assessment.question : undefined;
  return html`<div class="result">
    ${problem ? html`<p class="reply" data-tone="wrong" role="alert">${problem}</p>` : nothing}
    <div role="status">${wait ? progress(model, wait) : outcome ? keyed(shown?.case, verdict(model, outcome, goToLine)) : nothing}</div>
    ${outcome && question !== undefined ? answerBox(context, question) : nothing}
    ${outcome ? sizes(model, outcome) : nothing}
  </div>`;
}

function progress({ draft: { language } }: WriteModel, activity: Activity): TemplateResult {
  const { kind } = activity;
  const label =
    kind === "loading"
      ? words.loading(language, runtimeSize(language))
      : kind === "starting"
        ? words.starting(language)
        : words.running;
  const share = activity.kind === "loading" ? activity.share : undefined;
  return html`<label class="progress">${label}<progress aria-live="off" value=${share ?? nothing}></progress></label>`;
}

function verdict({ shown, draft }: WriteModel, { first, trial }: Outcome, goToLine: (line: number) => void): unknown {
  if (!shown) return nothing;
  const { passes, headline, detail, isWaiting, faultyLine } = shown.assessment;
  const isFirst = shown.case === first;
  if (isFirst && isWaiting) return html`<p class="reply" data-tone="remark"><strong>${words.asks}</strong></p>`;
  const isStale = draft.text !== trial.order.source;
  const { disks } = shown.case;
  return html`<p class="reply" data-tone=${isStale || shown.assessment.isUnsure ? "remark" : passes ? "right" : "wrong"}>
    ${isStale ? html`<i>${words.lastRun}</i>` : nothing}
    <strong>${!isFirst && disks ? words.withDisks(disks) : nothing} ${headline}</strong> ${detail}
    ${faultyLine && !isStale ? html`<button class="quoted" @click=${() => goToLine(faultyLine)}><span class="unseen">${words.goToLine}</span> ${quoted(trial.order.source, faultyLine)}</button>` : nothing}
  </p>`;
}

/** A sandboxed frame may not submit a form, so there is none. */
function answerBox({ model, root }: WriteContext, question: string): TemplateResult {
  const send = (): void => model.answer(root.querySelector<HTMLInputElement>("#answer")?.value ?? "");
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The focus goes on to Stop, which the rest of this key press would set off.
    event.preventDefault();
    send();
  };
  return html`<div class="question">
    <label for="answer"><code>${question || words.input}</code></label>
    <input id="answer" enterkeyhint="send" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
      @keydown=${onKey} />
    <button @click=${send}>${words.send}</button>
  </div>`;
}

function sizes(model: WriteModel, { trial, first, mark }: Outcome): TemplateResult {
  const shown = model.shown?.case;
  const chips = trial.sizes.map(({ disks, verdict, case: each }) => ({
    disks,
    verdict,
    isShown: each !== undefined && each === shown,
    show: each && (() => model.show(each)),
  }));
  // The size that was asked for may be none of the usual ones.
  if (chips.length > 0 && first.disks && !trial.sizes.some(({ disks }) => disks === first.disks))
    chips.push({
      disks: first.disks,
      verdict: first.assessment.verdict,
      isShown: first === shown,
      show: () => model.show(first),
    });
  const hasOneSize = chips.length === 0 && first.assessment.passes && mark?.finished === false;
  const score = mark && (chips.length > 0 || first.assessment.passes) ? words.mark(mark.score) : "";
  return html`<div class="marks">
    ${chips.length > 0 ? sizeChips(chips) : nothing}
    <p class="minor" aria-live="polite">${hasOneSize ? words.oneSizeOnly : score}</p>
  </div>`;
}
