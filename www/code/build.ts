import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { BuilderView, TrialView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { StudyContext } from "../study/study-context.js";
import { icon } from "../ui/icons.js";
import { learnWords } from "../words/learn.js";
import { Editor } from "./editor.js";
import { sizeChips } from "./sizes.js";

const text = learnWords.build;

/** The editor and the result of its latest run, in the Build tab or in a lesson. */
export class BuildView {
  private readonly editor: Editor;
  /** Why Run did nothing, and the function that this was about. */
  private refusal?: { builder: Frozen<BuilderView>; why: string };
  private runs = 0;

  constructor(private readonly context: StudyContext) {
    this.editor = new Editor(context);
  }

  /** `run` is the debugger, unless that is under the board. */
  alone(run: unknown): TemplateResult {
    return html`<h2 id="title" class="unseen">${text.title}</h2><p>${text.tell} <b>${text.ask}</b></p>${this.template()}${run}`;
  }

  template(): unknown {
    const { builder } = this.context.model.view;
    if (!builder) return nothing;
    return html`${this.editor.template(builder)}
      <div class="result">
        <div role="status">${keyed(this.runs, this.message(builder))}</div>
        ${builder.run ? this.sizes(builder.run) : nothing}
      </div>`;
  }

  runButton(isPrimary = true): TemplateResult {
    return html`<button class="run ${isPrimary ? "primary" : ""}" @click=${() => this.run()}>${icon.play}${text.run}</button>`;
  }

  private run(): void {
    const { model, revealSoon } = this.context;
    const { builder } = model.view;
    this.runs++;
    const hasBlank = this.editor.openFirstBlank();
    if (builder?.canRun) model.run();
    else if (builder) this.refusal = { builder, why: hasBlank ? text.fillFirst : text.addFirst };
    if (!hasBlank) revealSoon(".result");
  }

  private message(builder: Frozen<BuilderView>): unknown {
    const { run, advice } = builder;
    if (this.refusal?.builder === builder) return html`<p class="reply" data-tone="remark">${this.refusal.why}</p>`;
    if (!advice) return nothing;
    const tone = !run ? "remark" : run.passes ? "right" : "wrong";
    return html`<p class="reply" data-tone=${tone}><strong>${run?.headline ?? text.lastRun}</strong> ${advice}</p>`;
  }

  private sizes({ verdicts, disks: shown }: Frozen<TrialView>): TemplateResult {
    const { model } = this.context;
    return sizeChips(
      verdicts.map(([disks, verdict]) => ({
        disks,
        verdict,
        isShown: disks === shown,
        show: () => model.showSize(disks),
      })),
    );
  }
}
