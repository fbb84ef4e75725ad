import { html, nothing, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { StudyHost, StudySettings } from "../api/study.js";
import { Board } from "../board/board.js";
import type { Motion } from "../board/motion.js";
import { rolesOf } from "../board/roles.js";
import { BuildView } from "../code/build.js";
import { PacedBoard } from "../code/paced-board.js";
import { roomShape } from "../code/room-shape.js";
import { RunView } from "../code/run.js";
import { onPegKey } from "../controls/keys.js";
import type { StudyContext } from "../study/study-context.js";
import { Attention } from "../ui/attention.js";
import { words } from "../words/element.js";
import { learnWords } from "../words/learn.js";
import { figure } from "./figure.js";
import { LessonPane } from "./lesson.js";

const HEIRS = [".answer input", ".options button", ".figure button", ".palette button", ".next.primary", ".peg"];

/** Draws Learn or Build: a pane to read, the board, and a row of buttons that is always in sight. */
export class StudyView {
  private readonly context: StudyContext;
  private readonly attention: Attention;
  readonly board: PacedBoard;
  private readonly run: RunView;
  private readonly build: BuildView;
  private readonly lesson: LessonPane;

  constructor(given: Pick<StudyContext, "model" | "root" | "redraw">, motion: Motion, host: StudyHost) {
    const { model, root } = given;
    const attention = new Attention(root, given.redraw, HEIRS);
    this.attention = attention;
    this.context = {
      ...given,
      focusSoon: (...selectors) => attention.focusSoon(selectors),
      revealSoon: (selector) => attention.revealSoon(selector),
    };
    const board = new Board(this.context, motion, {
      marksDisks: () => model.view.stage.hasBlock || (this.followsCall && !motion.isMoving && !model.timeline.arrow),
      roles: (peg) => this.roles(peg),
      // Above a block, a tag would be read as its number of disks.
      hidesTags: true,
    });
    this.board = new PacedBoard(model, board);
    this.run = new RunView(this.context);
    this.build = new BuildView(this.context);
    this.lesson = new LessonPane(this.context, this.build, host);
    root.host.addEventListener("keydown", (event) => this.onKey(event as KeyboardEvent));
  }

  render(settings: StudySettings): void {
    this.attention.around(() => render(this.template(settings), this.context.root));
    this.board.paint();
    this.run.rendered();
  }

  private onKey(event: KeyboardEvent): void {
    const { model, root } = this.context;
    // Write shares the root, and has no keys for its pegs.
    if (root.querySelector("[data-tab=write]")) return;
    // The room itself has the focus after a click on nothing, or when the page passes a key on.
    const isLost = root.activeElement?.matches(".room") && /^(Enter|Arrow)/.test(event.key);
    if (isLost) this.context.focusSoon(model.can.moveByHand ? ".peg" : "h2");
    else onPegKey(event, model, root);
  }

  /** Whether the board names and marks the innermost call, which it must not while that is the question. */
  private get followsCall(): boolean {
    const { isRun, hiddenValues } = this.context.model.view.stage;
    return isRun && hiddenValues === 0;
  }

  private roles(peg: number): string[] {
    const { view, puzzle, debugger: run } = this.context.model;
    if (this.followsCall) return rolesOf(peg, run.task ? undefined : puzzle.goalPeg, run.task);
    const caption = view.stage.captions[peg];
    return caption ? [words.board.roles[caption]] : [];
  }

  private template(settings: StudySettings): TemplateResult {
    const { model, root } = this.context;
    const { lesson, builder, stage } = model.view;
    const { isWide, isTall } = roomShape(root);
    const exhibit = stage.isRun ? this.run.template() : figure(this.context, lesson?.task);
    // Where there is room, the cards or the tree go under the board, and the pane keeps the words.
    const [underBoard, inPane] = isWide && isTall ? [exhibit, nothing] : [nothing, exhibit];
    // On a phone the board is large only while it is the one thing to look at.
    const isOnlyThing = lesson?.task?.usesBoard && exhibit === nothing;
    const boardSize = isOnlyThing ? "large" : stage.isRun || builder ? "small" : "medium";
    // Share looks for this, to offer a hand-in.
    const hasResult = lesson ? lesson.steps.every(({ done, tasks }) => done === tasks) : builder?.run;
    return html`<div class="room" tabindex="-1" data-theme=${settings.theme} data-tab=${settings.panel} ?data-wide=${isWide} data-board=${boardSize} ?data-has-result=${hasResult}>
      <slot></slot>
      <div class="pane" tabindex="0" role="group" aria-labelledby="title">
        ${model.alerts.map((alert) => html`<p class="reply" data-tone="wrong" role="alert">${alert}</p>`)}
        ${lesson ? this.lesson.template(lesson, inPane, settings) : this.build.alone(inPane)}
      </div>
      <div class="stage">
        ${this.board.template()} ${this.underBoard()}
        <p class="unseen" id="keys">${learnWords.keys}</p>
        <p class="unseen" aria-live="polite">${keyed(model.status.messageCount, html`<span>${model.status.message}</span>`)}</p>
        <div class="exhibit">${underBoard}</div>
      </div>
      <div class="footer">${lesson ? this.lesson.buttons(lesson) : this.build.runButton()}</div>
    </div>`;
  }

  /** Its room is kept, so that the board stays put when the first disk moves. */
  private underBoard(): unknown {
    const { model } = this.context;
    const { lesson, stage } = model.view;
    const drags = lesson?.task?.drags;
    if (!drags) return html`<div class="count"></div>`;
    const count =
      stage.hasBlock && !drags.of ? learnWords.blockDrags(drags.made) : learnWords.drags(drags.made, drags.of);
    return html`<div class="count">
      <span>${count}<span aria-live="polite">${drags.couldBeFewer === undefined ? nothing : html`. <b>${learnWords.solved(drags.couldBeFewer)}.</b>`}</span></span>
      ${drags.made && !drags.of ? html`<button class="link" @click=${() => model.resetBoard()}>${learnWords.resetBoard}</button>` : nothing}
    </div>`;
  }
}
