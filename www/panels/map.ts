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
/** A click this near a neighbouring position chooses it. */
const REACH = 24;

/** How far toward the corners where the tower is on B and on C. */
type MapPoint = [b: number, c: number];
type Spot = [x: number, y: number];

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
    const legend = Object.entries(text.legend).filter(([name]) => map.solution || !["goal", "way-on"].includes(name));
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
      <path class="taken" d=${lines(map.taken, side)} />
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
    const distance = ({ inWindow }: MapMark): number => {
      const [x, y] = spot(inWindow ?? [side, side], side);
      return Math.hypot(x - click.x, y - click.y);
    };
    const [nearest] = map.neighbours.sort((a, b) => distance(a.mark) - distance(b.mark));
    if (nearest && distance(nearest.mark) < Math.min(REACH, distance(map.here)))
      this.model.hand.tryMoveOnMap(nearest.move);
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
