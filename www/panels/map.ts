import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { MapEdges, MapMark, PositionMap } from "../api/from-rust.js";
import type { Model } from "../model/model.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";
import type { PanelView } from "./panel.js";
import { spoilerNotice } from "./spoiler.js";

const text = words.map;
/** The side of the drawn triangle, and the margin round it, in the drawing's own units. */
const SIDE = 300;
const MARGIN = 30;
const HEIGHT = SIDE * Math.sin(Math.PI / 3);
/** A click this near a position chooses it, as does one halfway along a longer line. */
const REACH = 24;

/** How far toward the corners where the tower is on B and on C. */
type MapPoint = [b: number, c: number];
type Spot = [x: number, y: number];
/** A position that can be clicked, and how to get there. */
type Choice = [point: MapPoint | undefined, go?: () => void];

/** The tower on A is at the top, B at the left and C at the right. */
function spot([b, c]: MapPoint, side: number): Spot {
  const round = (value: number): number => Math.round(value * 10) / 10;
  return [round(SIDE / 2 + ((c - b) * SIDE) / side / 2), round(((b + c) * HEIGHT) / side)];
}

function segments(edges: MapEdges, side: number): [Spot, Spot][] {
  return edges.map(([from, to]) => [spot(from, side), spot(to, side)]);
}

const lines = (edges: MapEdges, side: number): string =>
  segments(edges, side)
    .map(([from, to]) => `M${from}L${to}`)
    .join("");

function arrowhead([[x0, y0], [x1, y1]]: [Spot, Spot]): string {
  const [dx, dy] = [(x1 - x0) / 9, (y1 - y0) / 9];
  const [x, y] = [x0 + 4 * dx, y0 + 4 * dy];
  return `M${x - dy * 0.7},${y + dx * 0.7}L${x + dx * 1.3},${y + dy * 1.3}L${x + dy * 0.7},${y - dx * 0.7}`;
}

/** A cross in the middle of a move, so that colour is not its only mark. */
function cross([[x0, y0], [x1, y1]]: [Spot, Spot]): string {
  return `M${(x0 + x1) / 2 - 5},${(y0 + y1) / 2 - 5}l10,10m0,-10l-10,10`;
}

function sierpinski(corner: MapPoint, size: number, depth: number): string {
  const [b, c] = corner;
  const corners = (length: number): MapPoint[] => [corner, [b + length, c], [b, c + length]];
  if (depth === 0)
    return `M${corners(size)
      .map((point) => spot(point, 1))
      .join("L")}Z`;
  return corners(size / 2)
    .map((each) => sierpinski(each, size / 2, depth - 1))
    .join("");
}

/** Every position as the Sierpinski-triangle graph, with the same in words below it. */
export class MapPanel implements PanelView {
  private readonly model: Model;
  /** The graph has up to two thousand moves, and changes far less often than the game. */
  private graph?: { key: string; edges: string; dots: string };
  private outline?: string;

  constructor({ model }: ViewContext) {
    this.model = model;
  }

  template(): TemplateResult {
    const { model } = this;
    const { puzzle, state, labels } = model;
    const map = model.queries.map();
    if (!map) return html`<p>${text.morePegs(puzzle.pegs)}</p>`;
    const isZoomed = map.windowDisks < puzzle.disks;
    const positions = 3n ** BigInt(puzzle.disks);
    const where = state.towers.map((disks, peg) => words.board.peg(labels.peg(peg), labels.stack(disks), []));
    const absent = map.solution ? [] : ["goal", "way-on"];
    if (!map.taken.some(({ isWasted }) => isWasted)) absent.push("wasted");
    const legend = Object.entries(text.legend).filter(([name]) => !absent.includes(name));
    const [next, left] = [map.solution?.next, state.distance?.fromHere.moves];
    const neighbours = map.neighbours.map(
      ({ move }) => html`<button @click=${() => model.hand.tryMoveOnMap(move)}>${labels.move(move)}</button>`,
    );
    return html`${this.drawing(map, isZoomed)}
      <p class="legend minor" aria-hidden="true">${legend.map(([name, label]) => html`<span><i class=${name}></i>${label}</span>`)}</p>
      ${spoilerNotice(model)}
      ${model.can.moveByHand ? html`<div class="heading">${text.neighbours}</div><div class="buttons neighbours">${neighbours}</div>` : nothing}
      <p class="minor" id="map-text">
        ${isZoomed ? text.zoomed(map.windowDisks, positions) : text.whole(positions)} ${text.where(where, state.made)}
        ${next && left ? text.wayOn(left, labels.move(next)) : nothing}
      </p>`;
  }

  private drawing(map: PositionMap, isZoomed: boolean): TemplateResult {
    const side = 2 ** map.windowDisks - 1;
    const dot = Math.min(9, Math.max(1.8, 80 / side));
    const graph = this.graphOf(map, side);
    const taken = map.taken.map(({ edge }) => edge);
    const wasted = map.taken.filter(({ isWasted }) => isWasted).map(({ edge }) => edge);
    const inWindow = (name: string, mark?: MapMark): unknown =>
      mark?.inWindow
        ? marker(name, spot(mark.inWindow, side), Math.max(5, dot * (name === "neighbour" ? 0.8 : 1.1)))
        : nothing;
    const corner = (peg: number, x: number, y: number): unknown =>
      isZoomed ? nothing : svg`<text x=${x} y=${y}>${text.allOn(this.model.labels.peg(peg))}</text>`;
    return html`<svg class="map" role="img" aria-label=${text.name} aria-describedby="map-text"
      viewBox="${-MARGIN} ${-MARGIN} ${SIDE + 2 * MARGIN} ${HEIGHT + 2 * MARGIN}" @click=${(event: MouseEvent) => this.clicked(event, map, side)}>
      <path class="edges" d=${graph.edges} />
      <path class="dots" d=${graph.dots} stroke-width=${dot} />
      <path class="taken" d=${lines(taken, side)} />
      <path class="wasted" d=${lines(wasted, side) + segments(wasted, side).map(cross).join("")} />
      <path class="way-on" d=${map.solution ? lines(map.solution.wayOn, side) : ""} />
      ${this.model.can.moveByHand && side < 32 ? map.neighbours.map(({ mark }) => inWindow("neighbour", mark)) : nothing}
      ${inWindow("start", map.start)} ${inWindow("goal", map.solution?.goal)} ${inWindow("here", map.here)}
      ${corner(0, SIDE / 2, -16)} ${corner(1, 4, HEIGHT + 25)} ${corner(2, SIDE - 4, HEIGHT + 25)}
      ${isZoomed ? this.overview(map) : nothing}
    </svg>`;
  }

  /** The whole map, small, in the free corner. */
  private overview(map: PositionMap): unknown {
    this.outline ??= sierpinski([0, 0], 1, 3);
    const onOutline = (name: string, mark?: MapMark): unknown =>
      mark ? marker(name, spot(mark.onWholeMap, 1), 15) : nothing;
    return svg`<g transform="translate(-20 -18) scale(.32)">
      <path class="outline" d=${this.outline} />
      ${onOutline("start", map.start)} ${onOutline("goal", map.solution?.goal)} ${onOutline("here", map.here)}
    </g>`;
  }

  private graphOf(map: PositionMap, side: number): { edges: string; dots: string } {
    const { queries, puzzle } = this.model;
    const key = `${puzzle.rules} ${puzzle.disks} ${map.window}`;
    if (this.graph?.key !== key) {
      const edges = queries.mapEdges();
      const all = segments(edges, side);
      const arrows = puzzle.rules === "cyclic" && side < 32 ? all.map(arrowhead).join("") : "";
      this.graph = {
        key,
        edges: lines(edges, side) + arrows,
        dots: [...new Set(all.map(([from]) => `M${from}h0`))].join(""),
      };
    }
    return this.graph;
  }

  private clicked(event: MouseEvent, map: PositionMap, side: number): void {
    const toDrawing = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const click = new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
    const { hand, timeline } = this.model;
    // The last of several at one point wins: the path before a new move, and a later visit before an earlier.
    const choices: Choice[] = [
      ...map.neighbours.map(({ mark, move }): Choice => [mark.inWindow, () => hand.tryMoveOnMap(move)]),
      ...map.taken.map(({ edge, before }): Choice => [edge[0], () => timeline.goTo(before)]),
      [map.here.inWindow],
    ];
    let least = Math.max(REACH, SIDE / side / 2);
    let nearest: Choice[1];
    for (const [point = [side, side] as MapPoint, go] of choices) {
      const [x, y] = spot(point, side);
      const distance = Math.hypot(x - click.x, y - click.y);
      if (distance <= least) [least, nearest] = [distance, go];
    }
    nearest?.();
  }
}

/** Start and goal differ from the rest in shape, and not in colour alone. */
function marker(name: string, [x, y]: Spot, size: number): unknown {
  const reach = size * 1.5;
  if (name === "start")
    return svg`<rect class="start" x=${x - size * 1.15} y=${y - size * 1.15} width=${size * 2.3} height=${size * 2.3} />`;
  if (name === "goal")
    return svg`<path class="goal" d="M${x - reach},${y}l${reach},${-reach} ${reach},${reach} ${-reach},${reach}z" />`;
  return svg`<circle class=${name} cx=${x} cy=${y} r=${size * 0.85} />`;
}
