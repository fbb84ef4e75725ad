import { html, nothing, type TemplateResult } from "lit-html";
import type { MoveRow } from "../api/from-rust.js";
import type { Model } from "../model/model.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import { MoveExport } from "./move-export.js";
import type { PanelView } from "./panel.js";
import { spoilerNotice } from "./spoiler.js";
import { VirtualList } from "./virtual-list.js";

const text = words.moves;

/** The numbered timeline. Row 0 is the start. */
export class MovesPanel implements PanelView {
  private readonly model: Model;
  private readonly list: VirtualList;
  private readonly moveExport: MoveExport;

  constructor(private readonly context: ViewContext) {
    this.model = context.model;
    this.list = new VirtualList(context);
    this.moveExport = new MoveExport(context);
  }

  private get showsBinary(): boolean {
    return this.context.notes.showsBinary ?? false;
  }

  rendered(): void {
    this.list.rendered();
  }

  template(): TemplateResult {
    const { model } = this;
    const { made, visible } = model.state;
    const onBinary = (event: Event): void => {
      this.context.notes.showsBinary = (event.target as HTMLInputElement).checked;
      this.context.redraw();
    };
    const rows = this.list.template({
      label: text.list,
      count: visible + 1n,
      current: made,
      contents: (first, count) => this.rows(first, count),
      choose: (row) => model.timeline.goTo(row),
    });
    return html`<label class="choice"><input type="checkbox" .checked=${this.showsBinary} @change=${onBinary} />${text.binary}</label>
      ${this.showsBinary ? html`<p class="minor">${text.binaryNote}</p>` : nothing}
      ${rows} ${spoilerNotice(model)} ${this.moveExport.template()}`;
  }

  private rows(first: bigint, count: number): unknown[] {
    const { queries, state, labels } = this.model;
    const start = first === 0n ? [html`<span class="number"></span><span>${text.start}</span>`] : [];
    const before = first && first - 1n;
    const rows = queries.moveRows(before, count - start.length);
    const widest = words.number(before + BigInt(rows.length)).length;
    const bits = state.visible.toString(2).length;
    const row = ({ move, isWasted, isTextbook }: MoveRow, index: number): TemplateResult => {
      const number = before + BigInt(index + 1);
      return html`${this.showsBinary ? binary(number, bits, isTextbook ? move.disk : undefined) : nothing}
        <span class="number">${words.number(number).padStart(widest, "\u2007")}</span>
        <span>${labels.move(move)}</span>
        ${isWasted ? html`<span class="flag">${text.wasted}</span>` : nothing}`;
    };
    return [...start, ...rows.map(row)];
  }
}

/** The bit `place` from the right, counted from 1, is marked. */
function binary(number: bigint, bits: number, place?: number): TemplateResult {
  const digits = number.toString(2).padStart(bits, "0");
  if (!place) return html`<code class="bits">${digits}</code>`;
  return html`<code class="bits">${digits.slice(0, -place)}<mark>1</mark>${digits.slice(bits - place + 1)}</code>`;
}
