/** The ways to answer that are not on the board. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { OptionView, TaskView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { StudyContext } from "../study/study-context.js";
import { FASTEST_RACE } from "../study/study-model.js";
import { learnWords as text } from "../words/learn.js";

/** A phone's keyboard hides these on its later pages. */
const SIGNS = ["n", "^", "×", "+", "−", "(", ")"];

/** The second half of a double click would answer the next question. */
export const isFirstClick = ({ detail }: MouseEvent): boolean => detail <= 1;

export function control(context: StudyContext, { control, answered }: Frozen<TaskView>): unknown {
  switch (control.kind) {
    case "none":
      return nothing;
    case "pick":
      return control.picker === "buttons" ? keyed(answered, options(context, control.options)) : nothing;
    case "type":
      return field(context, control.line, control.isFormula);
    case "race":
      return race(context);
  }
}

function options({ model }: StudyContext, choices: Frozen<OptionView[]>): TemplateResult {
  const option = ({ label, wasWrong }: Frozen<OptionView>, index: number): TemplateResult =>
    html`<button ?data-wrong=${wasWrong} @click=${(event: MouseEvent) => isFirstClick(event) && model.pick(index)}>${label}${wasWrong ? html` <span class="unseen">${text.wasWrong}</span>` : nothing}</button>`;
  return html`<div class="options" ?data-short=${choices.every(({ label }) => label.length < 8)} role="group" aria-labelledby="ask">${choices.map(option)}</div>`;
}

/** One input serves all of a task's questions, so that a phone's keyboard stays up between them. */
function field({ model, root }: StudyContext, line: string, isFormula: boolean): TemplateResult {
  const input = (): HTMLInputElement => root.querySelector(".answer input") as HTMLInputElement;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const box = input();
    model.type(box.value);
    if (model.view.lesson?.task?.reply?.kind === "right") box.value = "";
    else if (!isFormula) box.select();
  };
  const insert = (sign: string): void => {
    const box = input();
    box.setRangeText(sign, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    box.focus();
  };
  const sign = (each: string): TemplateResult =>
    html`<button tabindex="-1" aria-label=${text.typeSign(each)} @mousedown=${(event: Event) => event.preventDefault()} @click=${() => insert(each)}>${each}</button>`;
  const [before, after] = line.split("_");
  // A sandboxed frame may not submit a form, so there is none.
  return html`<div class="answer" ?data-formula=${isFormula}>
      <span aria-hidden="true">${before}</span>
      <input aria-label=${line.replace("_", text.yourAnswer)} aria-describedby="ask" inputmode=${isFormula ? "text" : "numeric"}
        enterkeyhint="done" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && onSubmit(event)} />
      <span aria-hidden="true">${after}</span>
      <button class="primary" @click=${onSubmit}>${text.check}</button>
    </div>
    ${isFormula ? html`<div class="signs">${SIGNS.map(sign)}</div>` : nothing}`;
}

function race({ model }: StudyContext): TemplateResult {
  const { state, playback } = model;
  const { speed } = state.settings;
  const power = Math.round(Math.log10(speed));
  const onInput = (event: Event): void => model.race(Number((event.target as HTMLInputElement).value));
  return html`<div class="race">
    <input class="scrubber" type="range" min="0" max=${FASTEST_RACE} .value=${live(String(power))} .style=${`--done:${power / FASTEST_RACE}`}
      aria-label=${text.race.speed} aria-valuetext=${text.race.speedOf(speed)} @input=${onInput} />
    <button @click=${() => playback.toggle()}>${playback.isPlaying ? text.race.pause : text.race.start}</button>
    <p><b>${text.race.speedOf(speed)}</b><br />${text.race.timeLeft(Number(state.last - state.made) / speed)}</p>
  </div>`;
}
