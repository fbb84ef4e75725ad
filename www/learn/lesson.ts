import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { LessonView, StudyView, TaskView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { StudyHost, StudySettings } from "../api/study.js";
import type { BuildView } from "../code/build.js";
import { code } from "../panels/listing.js";
import type { StudyContext } from "../study/study-context.js";
import { learnWords as text } from "../words/learn.js";
import { control } from "./controls.js";
import { summary } from "./summary.js";

/** One task of a lesson, or its score. */
export class LessonPane {
  /** What the last render showed. The view is a new object after each command and each shot of a film. */
  private drawn?: { view: Frozen<StudyView>; commandCount: number };
  /** The task at which Next was pressed too early. */
  private hurried?: Frozen<TaskView>;

  constructor(
    private readonly context: StudyContext,
    private readonly build: BuildView,
    private readonly host: StudyHost,
  ) {}

  /** `exhibit` is the cards or the call tree, unless they are under the board. */
  template(lesson: Frozen<LessonView>, exhibit: unknown, { tabs }: StudySettings): TemplateResult {
    const { task, steps } = lesson;
    // An element that offers nothing else has been set as one lesson.
    const hasChoice = tabs.length > 1;
    const bar = (step: (typeof steps)[number], index: number): TemplateResult =>
      html`<i ?data-current=${index === task?.step} .style=${`--done:${step.done / step.tasks}`}></i>`;
    return html`<div class="steps" aria-hidden="true">${steps.map(bar)}</div>
      <div class="place">
        ${hasChoice ? this.menu(lesson) : lesson.lessons.find(([name]) => name === lesson.name)?.[1]}
        ${task ? html`<span>· ${text.place(task.step + 1, steps.length)}</span>` : nothing}
      </div>
      ${task ? this.task(lesson, task, exhibit) : summary(this.context, lesson, this.host, tabs)}`;
  }

  /** A clicker presses the first button that has its `data-clicker`. */
  buttons({ at, task }: Frozen<LessonView>): TemplateResult {
    const { model } = this.context;
    const isOpen = task !== undefined && !task.ending;
    const go = (way: "next" | "back"): void => {
      model[way]();
      this.context.focusSoon("h2");
    };
    const next = (): void => {
      if (isOpen) {
        this.hurried = task;
        this.context.revealSoon(".replies");
      } else go("next");
    };
    const showMe = (): void => {
      model.showMe();
      this.context.focusSoon(".next");
    };
    return html`<button class="quiet" data-clicker="back" aria-disabled=${at === 0} @click=${() => at > 0 && go("back")}>${text.back}</button>
      <span class="spacer"></span>
      ${task ? html`<button data-clicker=${isOpen ? "forward" : nothing} aria-disabled=${!isOpen} @click=${() => isOpen && showMe()}>${text.showMe}</button>` : nothing}
      ${task && this.hasEditor(task) ? this.build.runButton(isOpen) : nothing}
      ${task ? html`<button class="next ${isOpen ? "" : "primary"}" data-clicker="forward" aria-disabled=${isOpen} @click=${next}>${text.next}</button>` : nothing}`;
  }

  /** An editor that was never used would only stand in the way of the answer that is shown. */
  private hasEditor({ ending }: Frozen<TaskView>): boolean {
    const { builder } = this.context.model.view;
    return builder !== undefined && (!ending?.wasShown || builder.lines.length > 1);
  }

  private menu({ name, lessons }: Frozen<LessonView>): TemplateResult {
    const onChange = (event: Event): void => this.host.setOption("lesson", (event.target as HTMLSelectElement).value);
    return html`<select class="quiet" aria-label=${text.lesson} @change=${onChange}>
      ${lessons.map(([value, title]) => html`<option value=${value} .selected=${live(value === name)}>${title}</option>`)}
    </select>`;
  }

  private task(lesson: Frozen<LessonView>, task: Frozen<TaskView>, exhibit: unknown): TemplateResult {
    const { context } = this;
    const { builder } = context.model.view;
    const { tell, facts, ask, ending } = task;
    this.keepReplyInSight(task);
    return html`<h2 id="title" tabindex="-1" aria-describedby="tell ask">${lesson.steps[task.step]?.title}</h2>
      ${tell ? html`<p id="tell">${tell}</p>` : nothing}
      ${builder ? nothing : exhibit}
      ${facts.length > 0 ? html`<ul class="facts" aria-label=${text.facts}>${facts.map((fact) => html`<li>${fact}</li>`)}</ul>` : nothing}
      ${keyed(
        `${lesson.name} ${lesson.at}`,
        html`<p class="ask" id="ask" aria-live="polite" ?hidden=${ending && task.answered > 1}>${task.reply?.kind === "right" ? html`<span class="yes">${text.replies.right}</span> ` : nothing}${ask}</p>
          ${builder ? (this.hasEditor(task) ? this.build.template() : nothing) : control(context, task)}
          <div class="replies" role="status">${this.reply(task)}</div>`,
      )}
      ${builder ? exhibit : nothing}
      ${lesson.at === 0 && !ending ? html`<p class="minor">${text.scoring}</p>` : nothing}`;
  }

  /** It may be out of sight when it comes, and new cards above it push it down. */
  private keepReplyInSight({ reply, ending }: Frozen<TaskView>): void {
    const { view, commandCount } = this.context.model;
    const hasReply = reply || (ending && (!view.builder || ending.wasShown || view.builder.run));
    const mayHaveNewCards = view !== this.drawn?.view && view.stage.isRun && !view.builder;
    if (hasReply && (commandCount !== this.drawn?.commandCount || mayHaveNewCards)) this.context.revealSoon(".replies");
    this.drawn = { view, commandCount };
  }

  private reply(task: Frozen<TaskView>): unknown {
    const { reply, ending } = task;
    const box = (tone: string, lead: string, words: string): TemplateResult =>
      html`<p class="reply" data-tone=${tone}><strong>${lead}</strong> ${words}</p>`;
    if (ending) {
      const answer = ending.answer ? `${ending.answer}.` : text.shown;
      const lead = ending.wasShown ? answer : `${text.replies.right} ${ending.answer ? answer : ""}`;
      // The facts above the reply have the answer, and a screen reader would not go back for them.
      const facts = ending.wasShown ? html`<p class="unseen">${task.facts.join(". ")}</p>` : nothing;
      return html`${facts}${box(ending.wasShown ? "remark" : "right", lead, ending.moral)}
        ${ending.listing.length > 0 ? code({ lines: ending.listing }) : nothing}`;
    }
    if (task === this.hurried) return box("remark", "", text.answerFirst);
    if (!reply || reply.kind === "right") return nothing;
    // The same reply to another try is drawn anew, so that it is seen and heard again.
    return keyed(this.context.model.commandCount, box(reply.kind, text.replies[reply.kind], reply.text));
  }
}
