import { html, nothing, type TemplateResult } from "lit-html";
import type { BoardContext } from "../model/board-context.js";

/** The scrollbar spans this many rows at most. A longer list slides that window along as its ends come near. */
const WINDOW_ROWS = 20_000;
const SPARE_ROWS = 4;
const ROW_EMS = 1.8;

export interface Rows {
  label: string;
  count: bigint;
  current?: bigint;
  /** The contents of up to `count` rows from `first` on. */
  contents(first: bigint, count: number): unknown[];
  choose(row: bigint): void;
}

/** From 0 to `last`, or 0 if `last` is negative. */
function within(value: bigint, last: bigint): bigint {
  const capped = value > last ? last : value;
  return capped < 0n ? 0n : capped;
}

/** A list box that draws only the rows in view, so it can have more rows than a number can count. */
export class VirtualList {
  /** The first row of the window. */
  private base = 0n;
  /** The first row in view, within the window. */
  private top = 0;
  private rowsInView = 30;
  private followed?: bigint;
  private rowHeight = 0;
  /** The `top` that the list is known to be scrolled to. */
  private scrolledTo?: number;
  private readonly resizeObserver = new ResizeObserver(() => this.shown && this.measure(this.shown));
  private shown?: Element;

  constructor(private readonly context: BoardContext) {}

  template(rows: Rows): TemplateResult {
    const { count, current } = rows;
    if (current !== this.followed || !this.shown?.isConnected || this.base + BigInt(this.top) >= count) {
      this.reveal(current ?? 0n, count);
    }
    this.followed = current;
    const windowRows = Number(within(count - this.base, BigInt(WINDOW_ROWS)));
    const start = Math.max(0, this.top - SPARE_ROWS);
    const first = this.base + BigInt(start);
    const contents = rows.contents(first, Math.min(this.rowsInView + 2 * SPARE_ROWS, windowRows - start));
    const hasCurrent = current !== undefined && current >= first && current < first + BigInt(contents.length);
    const canCount = count < 2n ** 31n;
    // A screen reader speaks the active row only when its id changes.
    const row = (content: unknown, index: number): TemplateResult => {
      const number = first + BigInt(index);
      return html`<div role="option" id="row-${number}" aria-selected=${number === current}
        aria-setsize=${canCount ? Number(count) : -1} aria-posinset=${canCount ? Number(number) + 1 : nothing}
        @click=${() => rows.choose(number)}>${content}</div>`;
    };
    return html`<div class="list" role="listbox" tabindex="0" aria-label=${rows.label} aria-activedescendant=${hasCurrent ? `row-${current}` : nothing}
      .style=${`--row:${ROW_EMS}em`} @scroll=${(event: Event) => this.scrolled(event.target as Element, count)}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, rows)}>
      <div role="presentation" .style=${`height:${windowRows * ROW_EMS}em;padding-top:${start * ROW_EMS}em`}>${contents.map(row)}</div>
    </div>`;
  }

  /** Scrolling has to wait until the rows are in the document. It forces a layout, so it is done only when needed. */
  rendered(): void {
    const list = this.context.root.querySelector(".list") ?? undefined;
    const isNew = list !== this.shown;
    this.shown = list;
    if (!list) return;
    if (isNew) {
      this.resizeObserver.disconnect();
      this.resizeObserver.observe(list);
      this.measure(list);
    }
    if (isNew || this.top !== this.scrolledTo) list.scrollTop = this.top * this.rowHeight;
    this.scrolledTo = this.top;
  }

  private measure(list: Element): void {
    if (!list.clientHeight) return;
    this.rowHeight = Number.parseFloat(getComputedStyle(list).fontSize) * ROW_EMS;
    const rowsInView = Math.ceil(list.clientHeight / this.rowHeight);
    if (rowsInView === this.rowsInView) return;
    this.rowsInView = rowsInView;
    this.followed = this.scrolledTo = undefined;
    this.context.redraw();
  }

  private reveal(row: bigint, count: bigint): void {
    const top = this.base + BigInt(this.top);
    const isInView = row >= top && row < top + BigInt(this.rowsInView - 3) && top < count;
    if (!isInView)
      this.putOnTop(within(row - BigInt(this.rowsInView >> 1), count - BigInt(this.rowsInView - 1)), count);
  }

  private putOnTop(row: bigint, count: bigint): void {
    this.base = within(row - BigInt(WINDOW_ROWS / 2), count - BigInt(WINDOW_ROWS));
    this.top = Number(row - this.base);
  }

  private scrolled(list: Element, count: bigint): void {
    if (!list.clientHeight) return;
    this.top = this.scrolledTo = Math.max(0, Math.round(list.scrollTop / this.rowHeight));
    const isNearStart = this.top < SPARE_ROWS && this.base > 0n;
    const isNearEnd = this.top + this.rowsInView + SPARE_ROWS > WINDOW_ROWS && this.base + BigInt(WINDOW_ROWS) < count;
    if (isNearStart || isNearEnd) this.putOnTop(this.base + BigInt(this.top), count);
    this.context.redraw();
  }

  private onKey(event: KeyboardEvent, { count, current = 0n, choose }: Rows): void {
    const page = BigInt(Math.max(1, this.rowsInView - 2));
    const offset = { ArrowUp: -1n, ArrowDown: 1n, PageUp: -page, PageDown: page, Home: -count, End: count }[event.key];
    if (offset === undefined) return;
    event.preventDefault();
    choose(within(current + offset, count - 1n));
  }
}
