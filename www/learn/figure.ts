import { html, nothing, type TemplateResult } from "lit-html";
import type { FigureBar, Row, TaskView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { StudyContext } from "../study/study-context.js";
import { diskColour } from "../ui/disk-colours.js";
import { learnWords as text } from "../words/learn.js";
import { isFirstClick } from "./controls.js";

/** A call tree that fills in as its questions are answered. A bar that is one of the choices is a button. */
export function figure({ model }: StudyContext, task?: Frozen<TaskView>): unknown {
  if (!task?.figure.length) return nothing;
  const options = task.control.kind === "pick" ? task.control.options : [];
  const bar = ({ label, moves, disk, choice }: Frozen<FigureBar>): TemplateResult => {
    const style = `flex-grow:${moves};${disk ? `--colour:${diskColour(disk)}` : ""}`;
    const option = options[choice ?? -1];
    if (!option) return html`<span ?data-known=${disk} .style=${style}>${label}</span>`;
    return html`<button ?data-known=${disk} ?data-wrong=${option.wasWrong} .style=${style} aria-label="${option.label}: ${label}"
      @click=${(event: MouseEvent) => isFirstClick(event) && model.pick(choice ?? 0)}>${label}</button>`;
  };
  const row = ({ bars, note }: Frozen<Row>): TemplateResult =>
    html`<div>${note ? html`<small>${note}</small>` : nothing}<div>${bars.map(bar)}</div></div>`;
  return html`<div class="figure" role="group" aria-label=${text.figure}>${task.figure.map(row)}</div>`;
}
