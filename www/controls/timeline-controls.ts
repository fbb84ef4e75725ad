import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import type { Model } from "../model/model.js";
import { fastestSpeed } from "../model/playback.js";
import { words } from "../words/element.js";
import { playActions } from "./transport.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 30, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e9, 1e11, 1e13, 1e15, 1e16, 1e17, 1e18];
const VARIANT_SPEEDS = [1e20, 1e22, 1e24, 1e26, 1e27, 1e28, 1e29, 1e30];
/** A longer timeline is scrubbed in this many notches; "Go to move" reaches the moves between them. */
const MOST_NOTCHES = 1024n;

const text = words.transport;

/** Its row keeps its height while it is empty, so that the board stays put when the game gets help. */
export function timelineControls(model: Model): TemplateResult {
  const { state, can, playback } = model;
  const [, action] = playActions(model);
  const onGoTo = (event: Event): void => goToTyped(model, event);
  const controls = (): TemplateResult => html`${guard([state.settings.speed, state.last], () => speedMenu(model))}
    <input class="go-to" inputmode="numeric" enterkeyhint="go" autocomplete="off" aria-label=${text.goTo} placeholder=${text.goTo}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && onGoTo(event)} @change=${onGoTo} />
    ${scrubber(model)}`;
  return html`<div class="timeline">
    ${can.showSolution ? controls() : nothing}
    <span class="other-way">
      ${action ? html`<button class="quiet" data-heir=".play" @click=${() => playback[action]()}>${text[action]}</button>` : nothing}
    </span>
  </div>`;
}

function speedMenu(model: Model): TemplateResult {
  const { speed } = model.state.settings;
  const fastest = fastestSpeed(model.state.last);
  const speeds = [...new Set([...SPEEDS, ...VARIANT_SPEEDS].filter((each) => each <= fastest).concat(speed))];
  const onChange = (event: Event): void =>
    model.setup.setViewOption("speed", (event.target as HTMLSelectElement).value);
  return html`<select class="speed" aria-label=${text.speed} @change=${onChange}>
    ${speeds
      .sort((a, b) => a - b)
      .map((each) => html`<option value=${each} .selected=${live(each === speed)}>${text.speedOf(each)}</option>`)}
  </select>`;
}

function scrubber(model: Model): TemplateResult {
  const { made, last } = model.state;
  const notches = last < MOST_NOTCHES ? last : MOST_NOTCHES;
  const notch = last ? (made * notches) / last : 0n;
  // Rounding up here and down above makes each notch find itself again.
  const onInput = (event: Event): void =>
    model.timeline.goTo(notches && (BigInt((event.target as HTMLInputElement).value) * last + notches - 1n) / notches);
  return html`<input class="scrubber" type="range" min="0" max=${String(notches)} .value=${live(String(notch))}
    .style=${`--done:${notches ? Number(notch) / Number(notches) : 0}`} aria-label=${text.scrubber}
    aria-valuetext="${words.readout.made(made)} ${words.readout.of(last)}" @input=${onInput} />`;
}

function goToTyped(model: Model, event: Event): void {
  const field = event.target as HTMLInputElement;
  if (field.value.trim() && model.timeline.goToTyped(field.value)) field.value = "";
}
