import { html, nothing, type TemplateResult } from "lit-html";
import type { Bar, CallTree } from "../api/from-rust.js";
import type { BoardContext } from "../model/board-context.js";
import type { BoardModel } from "../model/board-model.js";
import { diskColour } from "../ui/disk-colours.js";
import { type TreeBox, type TreeSpan, treePicture } from "../ui/tree-picture.js";
import { words } from "../words/element.js";
import { disks, moves } from "../words/language.js";
import { isNarrow } from "./narrow.js";

/** The mean width of a label's characters, in the tree's own ems. */
const CHARACTER_EMS = 0.5;

/** A bar a call. It is on the scrubber's axis, if there is one, unless there are so many calls that it zooms. */
export function callTree({ model, root, redraw }: BoardContext, hasScrubber = true): TemplateResult {
  const mostRows = isNarrow(root) ? 4 : 5;
  const tree = model.debugger.callTree(mostRows);
  const room = root.querySelector(".tree");
  // The labels depend on the tree's width, which is known once it has been drawn.
  if (!room) queueMicrotask(redraw);
  const columns = room ? room.clientWidth / Number.parseFloat(getComputedStyle(room).fontSize) / CHARACTER_EMS : 0;
  return html`<div class="tree ${tree ? "" : "empty"}" .style=${`--most-rows:${mostRows}`}>${tree ? bars(model, tree, columns, hasScrubber) : nothing}</div>`;
}

function bars(model: BoardModel, tree: CallTree, columns: number, hasScrubber: boolean): unknown {
  const { state, labels } = model;
  const [outermost] = tree.bars;
  if (!outermost) return nothing;
  // The plan may have begun partway along the timeline.
  const offset = state.made - tree.made;
  const span: TreeSpan =
    tree.isZoomed || !hasScrubber ? [outermost.first, outermost.end] : [-offset, state.last - offset];
  const { rows, calls, gaps } = treePicture(tree.bars, span, columns, { peg: (peg) => labels.peg(peg), disks, moves });
  const current = tree.bars.findLast((bar) => bar.isOnStack);

  const call = ({ bar, ...box }: TreeBox & { bar: Bar }): TemplateResult => {
    const name = words.tree.bar(bar.task ? labels.tower(bar.task) : bar.signature, bar.end - bar.first);
    return html`<div role="option" id=${idOf(bar)} aria-selected=${bar === current} aria-label=${name} title=${name}
      data-label=${box.label} ?data-on-stack=${bar.isOnStack} ?data-done=${bar.end <= tree.made}
      .style=${`${place(box)};--colour:${diskColour(bar.task?.largest ?? bar.depth + 1)}`}
      @click=${() => model.debugger.goToCall(bar.first, bar.depth)}></div>`;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    if (current) goFrom(model, tree, current, event.key);
    else model.debugger.goToCall(outermost.first, outermost.depth);
  };
  return html`<div class="bars" role="listbox" tabindex="0" aria-label=${words.tree.name}
      aria-activedescendant=${current ? idOf(current) : nothing} .style=${`--rows:${Math.max(rows, 4)}`} @keydown=${onKey}>
      ${calls.map(call)} ${gaps.map((gap) => html`<span aria-hidden="true" .style=${place(gap)}>${gap.label}</span>`)}
    </div>
    <p class="minor">${tree.isZoomed ? words.tree.zoomed(span[0] + offset + 1n, span[1] + offset) : words.tree.whole}</p>`;
}

/** A screen reader speaks the active bar only when its id changes. */
const idOf = ({ depth, first }: Bar): string => `call-${depth}-${first}`;

const place = ({ left, width, row }: TreeBox): string => `left:${left}%;width:${width}%;--row:${row}`;

/** Only Down goes by the bars. The other keys reach past the edges of a zoomed tree. */
function goFrom(model: BoardModel, { bars, caller }: CallTree, current: Bar, key: string): void {
  if (key === "ArrowUp") {
    if (caller !== undefined) model.debugger.goToCall(caller, current.depth - 1);
  } else if (key === "ArrowDown") {
    const next = bars[bars.indexOf(current) + 1];
    if (next && next.depth > current.depth) model.debugger.goToCall(next.first, next.depth);
  } else {
    model.debugger.goBeside(key === "ArrowRight");
  }
}
