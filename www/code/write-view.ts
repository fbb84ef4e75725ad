import { html, nothing, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { StudySettings } from "../api/study.js";
import { Board } from "../board/board.js";
import type { Motion } from "../board/motion.js";
import { rolesOf } from "../board/roles.js";
import { Attention } from "../ui/attention.js";
import { icon } from "../ui/icons.js";
import { writeWords as words } from "../words/write.js";
import type { Case } from "../write/trial.js";
import type { WriteContext } from "../write/write-context.js";
import { PacedBoard } from "./paced-board.js";
import { roomShape } from "./room-shape.js";
import { type Marks, TextEditor } from "./text-editor.js";
import { WriteDebugger } from "./write-debugger.js";
import { result } from "./write-result.js";
import { taskLine, tools } from "./write-tools.js";

const lineCount = (text: string): number => text.split("\n").length;

/** Draws Write: the editor and its verdict, the board and the output, and a row of buttons that is always in sight. */
export class WriteView {
  readonly board: PacedBoard;
  private readonly context: WriteContext;
  private readonly editor: TextEditor;
  private readonly debugger: WriteDebugger;
  private isFileOver = false;
  /** What the last render showed. */
  private drawn?: { case?: Case; news?: unknown };

  constructor(given: Omit<WriteContext, "attention">, motion: Motion) {
    const { model, root, redraw } = given;
    this.context = { ...given, attention: new Attention(root, redraw, [".run"]) };
    const guide = { marksDisks: () => false, roles: (peg: number) => rolesOf(peg, model.puzzle.goalPeg) };
    this.board = new PacedBoard(model, new Board(this.context, motion, guide));
    this.editor = new TextEditor(this.context);
    this.debugger = new WriteDebugger(this.context);
  }

  render(settings: StudySettings): void {
    const { model, root, attention } = this.context;
    const isNewRun = this.attendToNews();
    attention.around(() => {
      render(this.template(settings), root);
      this.editor.show(model.draft, this.marks);
    });
    if (isNewRun) this.editor.reveal(this.marks.faulty);
    this.board.paint();
    this.debugger.rendered();
  }

  /** Brings a new verdict, question, problem or wait into sight. Returns whether another run is shown. */
  private attendToNews(): boolean {
    const { model, root, attention } = this.context;
    const { shown, problem, runs } = model;
    const isNewRun = shown?.case !== this.drawn?.case;
    const news = problem ?? (runs.activity?.kind === "loading" ? "loading" : runs.outcome?.trial.sizes.length);
    if ((isNewRun && shown) || (news && news !== this.drawn?.news)) attention.revealSoon(".result");
    // A host's own `run()` must not take the focus from its page.
    if (isNewRun && shown?.assessment.isWaiting && root.activeElement) attention.focusSoon(["#answer"]);
    this.drawn = { case: shown?.case, news };
    return isNewRun;
  }

  /** The marks stay while a line is mended, and go once the lines have shifted. */
  private get marks(): Marks {
    const { draft, shown, viewer, runs } = this.context.model;
    const ran = runs.outcome?.trial.order.source ?? "";
    if (ran !== draft.text && lineCount(ran) !== lineCount(draft.text)) return {};
    return { running: viewer.line, faulty: shown?.assessment.faultyLine };
  }

  private template(settings: StudySettings): TemplateResult {
    const { context, debugger: run } = this;
    const { model, root } = context;
    const { isWide, isTall } = roomShape(root);
    const exhibit = html`${run.transport()}${run.output()}${run.tree()}`;
    const [underBoard, inPane] = isWide && isTall ? [exhibit, nothing] : [nothing, exhibit];
    const onDrag = (event: DragEvent): void => this.onDrag(event);
    // The verdict is read out as the replay begins, and the moves would cut it short.
    const said = model.playback.isPlaying ? "" : run.sentence();
    return html`<div class="room" tabindex="-1" data-theme=${settings.theme} data-tab="write" ?data-wide=${isWide} data-board="small"
      ?data-has-result=${model.shown} ?data-editing=${model.draft.text !== model.runs.outcome?.trial.order.source}
      @dragenter=${onDrag} @dragover=${onDrag} @dragleave=${onDrag} @drop=${onDrag}>
      <slot></slot>
      <div class="pane" role="group" aria-labelledby="title">
        <h2 id="title" class="unseen">${words.title}</h2>
        ${taskLine(context, settings)} ${tools(context)} ${this.editor.element}
        <p class="minor" id="editor-keys">${words.editorKeys}</p>
        ${result(context, (line) => this.editor.goToLine(line))} ${run.calls()} ${inPane}
      </div>
      <div class="footer">${isWide ? nothing : run.glance()} ${run.strides()} ${this.runButton()}</div>
      <div class="stage">
        ${this.board.template()}
        <p class="unseen" aria-live="polite">${keyed(model.viewer.moment?.step, html`<span>${said}</span>`)}</p>
        ${isWide && isTall ? html`<div class="under-board">${model.shown ? underBoard : html`<p class="minor">${words.beforeRun}</p>`}</div>` : nothing}
      </div>
      ${this.isFileOver ? html`<p class="drop-here">${words.dropHere}</p>` : nothing}
    </div>`;
  }

  /** One button does both, so that it keeps the focus. */
  private runButton(): TemplateResult {
    const { model } = this.context;
    const isBusy = model.runs.activity !== undefined;
    // The second half of a double click would stop what the first began.
    const onClick = ({ detail }: MouseEvent): void => (isBusy ? void (detail <= 1 && model.runs.stop()) : model.run());
    return html`<button class="run primary" @click=${onClick}>${isBusy ? html`${icon.close}${words.stop}` : html`${icon.play}${words.run}`}</button>`;
  }

  /** Outside Write, the element would take a dropped file for a program's output. */
  private onDrag(event: DragEvent): void {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    this.isFileOver = type === "dragenter" || type === "dragover";
    const file = dataTransfer.files[0];
    if (type === "drop" && file) void this.context.model.openFile(file);
    this.context.redraw();
  }
}
