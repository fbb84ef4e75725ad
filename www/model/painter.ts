import { Palette, Picture } from "#wasm";
import type { Layout, Move } from "../api/from-rust.js";
import type { Store } from "./store.js";

/** CSS values, by the names that Rust paints with. */
export type Colours = Omit<Palette, "free" | typeof Symbol.dispose>;

/** In CSS pixels. */
export interface BoardSize {
  width: number;
  height: number;
  /** The room under the base, for the pegs' names. */
  footer: number;
}

/** The top `count` disks of `peg`, on their way there from a point. `progress` goes from 0 to 1. */
export interface InFlight {
  peg: number;
  count: number;
  x: number;
  y: number;
  progress: number;
}

/** What is drawn besides the disks at rest. */
export interface Effects {
  /** Moves a second, when they are too many to animate. */
  blurSpeed?: number;
  marksCall: boolean;
  flight?: InFlight;
  arrow?: Pick<Move, "from" | "to">;
}

/** Has Rust lay out and paint the board. It changes nothing in the game. */
export class Painter {
  private readonly palette = new Palette();

  constructor(private readonly store: Store) {}

  setColours(colours: Colours): void {
    Object.assign(this.palette, colours);
  }

  layout({ width, height, footer }: BoardSize): Layout {
    return this.store.session.layout(width, height, footer);
  }

  paint(context: CanvasRenderingContext2D, size: BoardSize, { blurSpeed, marksCall, flight, arrow }: Effects): void {
    const picture = new Picture(size.width, size.height, size.footer);
    if (blurSpeed) picture.blur(blurSpeed);
    if (marksCall) picture.mark_call();
    if (flight) picture.fly(flight.peg, flight.count, flight.x, flight.y, flight.progress);
    if (arrow) picture.point(arrow.from, arrow.to);
    this.store.session.paint(context, picture, this.palette);
  }
}
