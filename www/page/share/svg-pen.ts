import type { Point, Rect } from "../../api/from-rust.js";
import { type BoxStyle, type Pen, SHEEN } from "../../ui/pen.js";

type Attributes = Record<string, string | number>;

/**
 * Draws a still picture as SVG. It keeps to SVG 1.1, which word processors read, so colours must be `#rrggbb` or
 * `#rrggbbaa`. Nothing in a still picture is lifted, so it draws no shadows.
 */
export class SvgPen implements Pen {
  readonly svg: SVGElement;

  /** `frame` is the part of the drawing that the picture shows. */
  constructor(frame: Rect, title: string) {
    const [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map(Math.round) as number[];
    const caption = shape("title", {});
    caption.textContent = title;
    this.svg = shape("svg", {
      viewBox: `${x} ${y} ${width} ${height}`,
      width: `${width}`,
      height: `${height}`,
      role: "img",
      "font-family": "Arial, Helvetica, sans-serif",
      "font-weight": "bold",
      "text-anchor": "middle",
    });
    this.svg.append(caption, shape("defs", {}, sheen("down"), sheen("across")));
  }

  box(rect: Rect, { fill, radius, opacity = 1, edge, sheen }: BoxStyle): void {
    const outline = { ...rect, rx: Math.min(radius, rect.width / 2, rect.height / 2) };
    this.svg.append(shape("rect", { ...outline, ...paint("fill", fill, opacity), ...(edge && stroke(...edge)) }));
    if (sheen) this.svg.append(shape("rect", { ...outline, fill: `url(#sheen-${sheen})` }));
  }

  line(points: Point[], colour: string, width: number, gap?: number): void {
    const path = { points: points.map(({ x, y }) => `${x},${y}`).join(" "), fill: "none", "stroke-linecap": "round" };
    const dots = gap ? { "stroke-dasharray": `0 ${gap}` } : undefined;
    this.svg.append(shape("polyline", { ...path, ...stroke(colour, width), ...dots }));
  }

  text(text: string, at: Point, size: number, colour: string): void {
    this.svg.append(shape("text", { ...at, "font-size": Math.floor(size), ...paint("fill", colour) }, text));
  }
}

function shape(name: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes))
    element.setAttribute(key, typeof value === "number" ? `${Number(value.toFixed(2))}` : value);
  element.append(...children);
  return element;
}

function sheen(direction: "down" | "across"): SVGElement {
  const stops = SHEEN.map(([offset, colour]) =>
    shape("stop", { offset, "stop-color": colour.slice(0, 7), "stop-opacity": alphaOf(colour) }),
  );
  const end = direction === "down" ? { x2: 0, y2: 1 } : { x2: 1, y2: 0 };
  return shape("linearGradient", { id: `sheen-${direction}`, ...end }, ...stops);
}

function paint(part: "fill" | "stroke", colour: string, opacity = 1): Attributes {
  const alpha = alphaOf(colour) * opacity;
  return { [part]: colour.slice(0, 7), ...(alpha < 1 && { [`${part}-opacity`]: alpha }) };
}

const stroke = (colour: string, width: number): Attributes => ({ ...paint("stroke", colour), "stroke-width": width });

const alphaOf = (colour: string): number => Number.parseInt(colour.slice(7) || "ff", 16) / 255;
