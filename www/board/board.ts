import { html, nothing, type TemplateResult } from "lit-html";
import type { Task } from "../api/from-rust.js";
import type { Frozen } from "../model/frozen.js";
import type { BoardSize } from "../model/painter.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import type { Motion } from "./motion.js";
import { readColours, swatches } from "./palette.js";
import { PointerInput } from "./pointer.js";

/** Room under the base for the pegs' names, in ems; the cyclic rules add their return arrow. */
const FOOTER = { classic: 2.3, adjacent: 2.3, cyclic: 3.2 };
/** Browsers refuse or blank a canvas with many more pixels than this. */
const MOST_PIXELS = 16_000_000;

/** The canvas, and a real button over each of its columns. */
export class Board {
  private readonly pointer: PointerInput;
  private readonly resizeObserver = new ResizeObserver(() => this.resized());
  private watching?: AbortController;
  private width = 0;
  private height = 0;
  private pixelRatio = 0;
  private fontSize = 15;
  private areColoursStale = true;

  /** `currentTask` gives that of the call that the board should mark, if any. */
  constructor(
    private readonly context: ViewContext,
    private readonly motion: Motion,
    private readonly currentTask: () => Frozen<Task> | undefined,
  ) {
    this.pointer = new PointerInput(context.model);
  }

  private get element(): HTMLElement {
    return this.context.root.querySelector(".board") as HTMLElement;
  }

  private get size(): BoardSize {
    return { width: this.width, height: this.height, footer: FOOTER[this.context.model.puzzle.rules] * this.fontSize };
  }

  connect(): void {
    this.resizeObserver.observe(this.element);
    this.watchPixelRatio();
    this.resized();
  }

  disconnect(): void {
    this.resizeObserver.disconnect();
    this.watching?.abort();
    this.pointer.cancel();
    // It may come back among other colours and fonts.
    this.width = 0;
  }

  template(): TemplateResult {
    const task = this.currentTask();
    const { pointer } = this;
    const { model } = this.context;
    return html`<div class="board" role="group" aria-label=${words.board.name}
      aria-describedby=${model.can.moveByHand ? "keys" : nothing} data-rules=${model.puzzle.rules}
      ?data-dragging=${model.hand.held?.pointer}
      @pointermove=${(event: PointerEvent) => pointer.move(event)} @pointerup=${(event: PointerEvent) => pointer.up(event)}
      @pointercancel=${(event: PointerEvent) => pointer.lost(event)} @lostpointercapture=${(event: PointerEvent) => pointer.lost(event)}>
      ${model.state.towers.map((disks, peg) => this.pegButton(disks, peg, task))}
      <canvas aria-hidden="true"></canvas>
      <div class="directions" aria-hidden="true"><i></i><i></i><i></i></div>
      ${swatches(() => this.swatchChanged())}
    </div>`;
  }

  private pegButton(disks: readonly number[], peg: number, task?: Frozen<Task>): TemplateResult {
    const { pointer } = this;
    const { model } = this.context;
    const { labels, puzzle } = model;
    const { held } = model.hand;
    const isActive = model.can.moveByHand || model.can.pauseOnBoard;
    const roleName = roleOf(peg, puzzle.goalPeg, task);
    const role = roleName && words.board.roles[roleName];
    const notes = role ? [role] : [];
    if (puzzle.goalPeg === undefined) notes.push(words.board.goalStack(labels.stack(puzzle.goal[peg] ?? [])));
    return html`<button class="peg" aria-label=${words.board.peg(labels.peg(peg), labels.stack(disks), notes)}
      aria-pressed=${model.can.moveByHand ? held?.peg === peg : nothing} aria-disabled=${isActive ? nothing : true}
      ?data-can-take=${held?.targets.includes(peg)} ?data-under-disk=${held?.over === peg} ?data-goal=${puzzle.goalPeg === peg}
      @pointerdown=${(event: PointerEvent) => pointer.down(event, peg)} @click=${(event: MouseEvent) => pointer.click(event, peg)}>
      <span class="grab" ?hidden=${disks.length === 0 || !model.can.moveByHand} .style=${`--disks:${disks.length}`}></span>
      <span class="name"><b>${labels.peg(peg)}</b> <span>${role}</span></span>
    </button>`;
  }

  paint(): void {
    if (!this.width || !this.height) return;
    const { size, element, motion } = this;
    const { painter, playback, timeline, hand, state } = this.context.model;
    const canvas = element.querySelector("canvas");
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return;
    if (this.areColoursStale) painter.setColours(readColours(element));
    this.areColoursStale = false;
    const layout = painter.layout(size);
    context.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
    painter.paint(context, size, {
      blurSpeed: playback.isSkipping ? state.settings.speed : undefined,
      marksCall: this.currentTask() !== undefined && !motion.isMoving,
      flight: motion.inFlight(layout, size, state.towers, hand.held),
      arrow: timeline.arrow,
    });
    // The pegs' names and grab areas line up with the drawing by these.
    element.style.setProperty("--floor", `${layout.floor}px`);
    element.style.setProperty("--pitch", `${layout.pitch}px`);
  }

  private resized(): void {
    const { element } = this;
    const { clientWidth: width, clientHeight: height } = element;
    const fontSize = Number.parseFloat(getComputedStyle(element).fontSize) || this.fontSize;
    // A slide deck enlarges the board with a transform, which needs more pixels just as a dense screen does.
    const enlargement = Math.max(1, element.getBoundingClientRect().width / width || 1);
    const pixelRatio = Math.min(devicePixelRatio * enlargement, Math.sqrt(MOST_PIXELS / (width * height)));
    // An observer reports once as it starts, when the board is already drawn.
    if (width === this.width && height === this.height && pixelRatio === this.pixelRatio && fontSize === this.fontSize)
      return;
    const isFirstSize = this.pixelRatio === 0;
    [this.width, this.height, this.pixelRatio, this.fontSize] = [width, height, pixelRatio, fontSize];
    const canvas = element.querySelector("canvas") as HTMLCanvasElement;
    canvas.width = Math.round(width * pixelRatio);
    canvas.height = Math.round(height * pixelRatio);
    this.areColoursStale = true;
    // Setting the size has cleared the canvas, and the frame must not go out blank.
    this.paint();
    // The call tree has more rows where there is room.
    if (!isFirstSize) this.context.redraw();
  }

  /** A change of theme ends many transitions at once, and one redraw serves them all. */
  private swatchChanged(): void {
    this.areColoursStale = true;
    this.context.redraw();
  }

  /** Zooming, or moving the window to another screen, changes the ratio without changing the size. */
  private watchPixelRatio(): void {
    this.watching?.abort();
    this.watching = new AbortController();
    const onChange = (): void => {
      this.watchPixelRatio();
      this.resized();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      signal: this.watching.signal,
    });
  }
}

function roleOf(peg: number, goalPeg?: number, task?: Frozen<Task>): keyof typeof words.board.roles | undefined {
  if (!task) return peg === goalPeg ? "goal" : undefined;
  if (peg === task.from) return "source";
  if (peg === task.to) return "target";
  return task.spares.includes(peg) ? "spare" : undefined;
}
