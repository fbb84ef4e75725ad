import { html, type TemplateResult } from "lit-html";
import type { Frozen } from "../api/frozen.js";
import type { Towers } from "../api/types.js";
import type { Labeller } from "../model/labeller.js";
import { diskColour } from "../ui/disk-colours.js";
import { words } from "../words/element.js";
import { diskCount } from "./draft.js";

/** A small board on which any disk, buried or not, can be put on any peg. It slides into its place in the stack. */
export class Arranger {
  /** As last drawn. The draft is what keeps them. */
  private towers: Frozen<Towers> = [];
  /** The disk that the keys move. */
  private current = 1;
  /** The disk that follows the pointer, or that a tap has picked up. */
  private taken?: { disk: number; hasMoved: boolean };

  constructor(
    private readonly side: string,
    private readonly onArrange: (position: string) => void,
    private readonly redraw: () => void,
  ) {}

  private get disks(): number {
    return diskCount(this.towers);
  }

  putDown(): void {
    this.taken = undefined;
  }

  scramble(): void {
    const before = this.towers.join("/");
    this.putDown();
    while (this.towers.join("/") === before) {
      for (let disk = 1; disk <= this.disks; disk++) this.put(disk, Math.floor(Math.random() * this.towers.length));
    }
    this.report();
  }

  template(towers: Frozen<Towers>, labels: Labeller): TemplateResult {
    this.towers = towers;
    const { disks } = this;
    const current = Math.min(this.current, disks);
    const disk = (number: number): TemplateResult =>
      html`<i data-disk=${number} ?data-current=${number === current} ?data-taken=${number === this.taken?.disk}
        .style=${`--size:${number / disks};background:${diskColour(number)}`}>${disks <= 9 ? labels.disk(number) : ""}</i>`;
    // A slider, since its arrow keys move the current disk along the pegs and a screen reader speaks the result.
    return html`<div class="arranger" role="slider" tabindex="0" aria-label=${words.dialog.arrange(this.side)} aria-describedby="arranging"
      aria-valuemin="1" aria-valuemax=${towers.length} aria-valuenow=${this.pegOf(current) + 1}
      aria-valuetext=${words.dialog.diskOn(labels.disk(current), labels.peg(this.pegOf(current)))} .style=${`--disks:${disks}`}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, current)} @pointerdown=${(event: PointerEvent) => this.down(event)}
      @pointermove=${(event: PointerEvent) => this.drag(event)} @pointerup=${() => this.up()} @pointercancel=${() => this.up()}>
      ${towers.map((stack, peg) => html`<div><b>${labels.peg(peg)}</b>${stack.map(disk)}</div>`)}
    </div>`;
  }

  private pegOf(disk: number): number {
    return this.towers.findIndex((stack) => stack.includes(disk));
  }

  private put(disk: number, peg: number): void {
    const without = (stack: readonly number[]): number[] => stack.filter((other) => other !== disk);
    this.towers = this.towers.map((stack, index) =>
      index === peg ? [...without(stack), disk].sort((a, b) => b - a) : without(stack),
    );
  }

  private report(): void {
    this.onArrange(this.towers.join("/"));
  }

  private move(disk: number, peg: number): void {
    this.put(disk, peg);
    this.report();
  }

  private onKey(event: KeyboardEvent, current: number): void {
    const [peg, pegs] = [this.pegOf(current), this.towers.length];
    const choice = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const target = { ArrowLeft: peg + pegs - 1, ArrowRight: peg + 1, Home: 0, End: pegs - 1 }[event.key];
    if (!choice && target === undefined) return;
    event.preventDefault();
    this.current = Math.max(1, Math.min(current + (choice ?? 0), this.disks));
    if (target !== undefined) this.move(current, target % pegs);
    this.redraw();
  }

  private pegAt(event: PointerEvent): number {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const pegs = this.towers.length;
    return Math.max(0, Math.min(Math.floor(((event.clientX - box.left) / box.width) * pegs), pegs - 1));
  }

  private down(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const peg = this.pegAt(event);
    if (this.taken && this.pegOf(this.taken.disk) !== peg) {
      this.move(this.taken.disk, peg);
      this.putDown();
    } else {
      const disk = Number((event.target as HTMLElement).dataset.disk ?? this.towers[peg]?.at(-1));
      this.taken = disk && disk !== this.taken?.disk ? { disk, hasMoved: false } : undefined;
      this.current = disk || this.current;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    }
    this.redraw();
  }

  private drag(event: PointerEvent): void {
    if (!this.taken || !event.buttons || this.pegAt(event) === this.pegOf(this.taken.disk)) return;
    this.taken.hasMoved = true;
    this.move(this.taken.disk, this.pegAt(event));
  }

  private up(): void {
    if (this.taken?.hasMoved) this.putDown();
    this.redraw();
  }
}
