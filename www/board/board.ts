import { html, nothing, type TemplateResult } from "lit-html";
import type { BoardSize } from "../api/pictures.js";
import type { BoardContext } from "../model/board-context.js";
import { CanvasPen } from "../ui/canvas-pen.js";
import { drawBoard } from "../ui/draw-board.js";
import { words } from "../words/element.js";
import { GoalPicture, type Look } from "./goal-picture.js";
import type { Motion } from "./motion.js";
import { PointerInput } from "./pointer.js";
import { readPalette, swatches } from "./swatches.js";

/** The base is tall enough for a peg's name and its roles. */
const BASE_EMS = 2.5;
/** Browsers refuse or blank a canvas with many more pixels than this. */
const MOST_PIXELS = 16_000_000;

/** While moves are skipped, the board changes this seldom, well under the rate that counts as flashing. */
export const SKIPPING_REFRESH_MS = 200;

/** What the board points out. */
export interface Guide {
  /** Whether a box goes round the disks of the current call, or of a lesson's block. */
  marksDisks(): boolean;
  /** What stands beside a peg's name. */
  roles(peg: number): string[];
  hidesTags?: boolean;
}

/** The canvas, and a real button over each of its columns. */
export class Board {
  private readonly pointer: PointerInput;
  private readonly goalPicture: GoalPicture;
  private readonly resizeObserver = new ResizeObserver(() => this.resized());
  private watching?: AbortController;
  private width = 0;
  private height = 0;
  private pixelRatio = 0;
  private fontSize = 15;
  /** Forgotten when it may have changed. */
  private look?: Look;

  constructor(
    private readonly context: BoardContext,
    private readonly motion: Motion,
    private readonly guide: Guide,
  ) {
    this.pointer = new PointerInput(context.model);
    this.goalPicture = new GoalPicture(context);
  }

  private get element(): HTMLElement {
    return this.context.root.querySelector(".pegs") as HTMLElement;
  }

  private get size(): BoardSize {
    return { width: this.width, height: this.height, footer: BASE_EMS * this.fontSize };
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
    const { pointer } = this;
    const { model } = this.context;
    return html`<div class="board" role="group" aria-label=${words.board.name}
      aria-describedby=${model.can.moveByHand ? "keys" : nothing} data-rules=${model.puzzle.rules}
      ?data-dragging=${model.hand.held?.pointer} .style=${`--pegs:${model.puzzle.pegs}`}>
      <div class="pegs" @pointermove=${(event: PointerEvent) => pointer.move(event)} @pointerup=${(event: PointerEvent) => pointer.up(event)}
        @pointercancel=${(event: PointerEvent) => pointer.lost(event)} @lostpointercapture=${(event: PointerEvent) => pointer.lost(event)}>
        ${model.state.towers.map((disks, peg) => this.pegButton(disks, peg))}
        <canvas aria-hidden="true"></canvas>
        <div class="directions" aria-hidden="true"><i></i><i></i><i></i></div>
        ${swatches(() => this.swatchChanged())}
      </div>
      ${this.goalPicture.template()}
    </div>`;
  }

  private pegButton(disks: readonly number[], peg: number): TemplateResult {
    const { pointer } = this;
    const { model } = this.context;
    const { labels, puzzle } = model;
    const { held } = model.hand;
    const isActive = model.can.moveByHand || model.can.pauseOnBoard;
    const roles = this.guide.roles(peg);
    let stack = labels.stack(disks);
    if (puzzle.goalPeg === undefined) stack = words.board.withGoal(stack, labels.stack(puzzle.goal[peg] ?? []));
    return html`<button class="peg" aria-label=${words.board.peg(labels.peg(peg), stack, roles)}
      aria-pressed=${model.can.moveByHand ? held?.peg === peg : nothing} aria-disabled=${isActive ? nothing : true}
      ?data-can-take=${held?.targets.includes(peg)} ?data-under-disk=${held?.over === peg}
      @pointerdown=${(event: PointerEvent) => pointer.down(event, peg)} @click=${(event: MouseEvent) => pointer.click(event, peg)}>
      <span class="grab" ?hidden=${disks.length === 0 || !model.can.moveByHand} .style=${`--disks:${disks.length}`}></span>
      <span class="name"><b>${labels.peg(peg)}</b> <span>${roles.join(" · ")}</span></span>
    </button>`;
  }

  paint(): void {
    if (!this.width || !this.height) return;
    const { size, element, motion } = this;
    const { painter, playback, timeline, hand, state, labels } = this.context.model;
    this.look ??= this.readLook();
    const layout = painter.layout(size);
    const flight = motion.inFlight(layout, size, state.towers, hand.held);
    const scene = painter.scene(size, {
      blurSpeed: playback.isSkipping ? state.settings.speed : undefined,
      marksCall: this.guide.marksDisks(),
      flight,
      arrow: timeline.arrow,
    });
    const pen = new CanvasPen(element.querySelector("canvas") as HTMLCanvasElement, size, this.look);
    drawBoard(pen, scene, this.look.palette, {
      diskName: (disk) => labels.disk(disk),
      isLifted: motion.isLifted,
      hidesTags: this.guide.hidesTags,
      celebration: motion.celebration,
    });
    this.goalPicture.paint(this.look);
    // The buttons line up with the drawing by these. As percentages they still do when printing scales the canvas.
    const lengths = { floor: layout.floor, pitch: layout.pitch, "rod-top": layout.rodTop, base: size.footer };
    for (const [name, length] of Object.entries(lengths))
      element.style.setProperty(`--${name}`, `${(length / size.height) * 100}%`);
    element.style.setProperty("--shape", `${size.width} / ${size.height}`);
  }

  private readLook(): Look {
    const { element, pixelRatio, fontSize } = this;
    return { palette: readPalette(element), fontFamily: getComputedStyle(element).fontFamily, fontSize, pixelRatio };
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
    this.look = undefined;
    // The frame must not go out with the old picture stretched.
    this.paint();
    // The call tree has more rows where there is room.
    if (!isFirstSize) this.context.redraw();
  }

  /** A change of theme ends many transitions at once, and one redraw serves them all. */
  private swatchChanged(): void {
    this.look = undefined;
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
