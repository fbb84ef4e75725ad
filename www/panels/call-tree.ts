import { html, nothing, type TemplateResult } from "lit-html";
import type { Bar, CallTree } from "../api/from-rust.js";
import type { Labeller } from "../model/labeller.js";
import type { Model } from "../model/model.js";
import type { ViewContext } from "../model/view-context.js";
import { diskColour } from "../ui/disk-colours.js";
import { words } from "../words/element.js";

/** Up to this width there is room for four levels of calls, and past it for five. */
const NARROW = 560;

/** A bar a call, under the scrubber and on its axis, unless there are so many that it zooms. */
export function callTree({ model, root }: ViewContext): TemplateResult {
  const { state, labels } = model;
  const tree = model.debugger.callTree(root.host.clientWidth > NARROW ? 5 : 4);
  const [outermost] = tree?.bars ?? [];
  if (!tree || !outermost) {
    return html`<div class="tree empty"><p class="minor">${tree ? words.recursion.noCalls : words.tree.hidden}</p></div>`;
  }
  // The plan may have begun partway along the timeline.
  const offset = state.made - tree.made;
  const [first, end] = tree.isZoomed ? [outermost.first + offset, outermost.end + offset] : [0n, state.last];
  const percent = (move: bigint): number =>
    Math.max(0, Math.min(100, Number(((move - first) * 10_000n) / (end - first)) / 100));
  const current = tree.bars.findLast((bar) => bar.isOnStack);
  const rows = Math.max(...tree.bars.map((bar) => bar.depth - outermost.depth + 1), 4);
  const caption = tree.isZoomed ? words.tree.zoomed(first + 1n, end) : words.tree.whole;

  const bar = (each: Bar): TemplateResult => {
    const [left, right] = [percent(each.first + offset), percent(each.end + offset)];
    const { name, long, short } = barLabels(labels, each);
    return html`<div role="option" id=${each === current ? "current-call" : nothing} aria-selected=${each === current}
      aria-label=${name} title=${name} ?data-on-stack=${each.isOnStack} ?data-done=${each.end <= tree.made}
      .style=${`left:${left}%;width:${right - left}%;--row:${each.depth - outermost.depth};--colour:${diskColour(each.task?.largest ?? each.depth + 1)}`}
      @click=${() => goTo(model, each)}><span class="long">${long}</span><span class="short">${short}</span></div>`;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const next = current ? neighbour(tree, current, event.key) : outermost;
    if (next) goTo(model, next);
    root.querySelector<HTMLElement>(".bars")?.focus();
  };
  return html`<div class="tree">
    <div class="bars" role="listbox" tabindex="0" aria-label=${words.tree.name} aria-activedescendant=${current ? "current-call" : nothing}
      .style=${`--rows:${rows};--now:${percent(state.made)}%`} @keydown=${onKey}>${tree.bars.map(bar)}</div>
    <p class="minor">${caption}</p>
  </div>`;
}

/** A call whose task is not known goes by how it was written. */
function barLabels(labels: Labeller, { task, signature }: Bar): Record<"name" | "long" | "short", string> {
  if (!task) return { name: signature, long: signature, short: signature };
  const route = `${labels.peg(task.from)}→${labels.peg(task.to)}`;
  return { name: labels.tower(task), long: words.tree.bar(task.disks, route), short: route };
}

type CallStart = Pick<Bar, "first" | "depth">;

function goTo(model: Model, { first, depth }: CallStart): void {
  model.debugger.goToCall(first, depth);
}

/** Up goes by the call stack, which reaches past the top of a zoomed tree. */
function neighbour({ bars, caller }: CallTree, current: Bar, key: string): CallStart | undefined {
  if (key === "ArrowUp") return caller === undefined ? undefined : { first: caller, depth: current.depth - 1 };
  if (key === "ArrowDown")
    return bars.find((bar) => bar.depth === current.depth + 1 && bar.first >= current.first && bar.end <= current.end);
  const row = bars.filter((bar) => bar.depth === current.depth);
  return row[row.indexOf(current) + (key === "ArrowLeft" ? -1 : 1)];
}
