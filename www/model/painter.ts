import { Picture } from "#wasm";
import type { Layout, Move, Scene } from "../api/from-rust.js";
import type { BoardSize } from "../api/pictures.js";
import type { Store } from "./store.js";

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
  marksCall?: boolean;
  flight?: InFlight;
  arrow?: Pick<Move, "from" | "to">;
}

/** Has Rust place the board's shapes, for `drawBoard`. It changes nothing in the game. */
export class Painter {
  constructor(private readonly store: Store) {}

  layout({ width, height, footer }: BoardSize): Layout {
    return this.store.session.layout(width, height, footer);
  }

  scene(size: BoardSize, { blurSpeed, marksCall, flight, arrow }: Effects): Scene {
    const picture = new Picture(size.width, size.height, size.footer);
    if (blurSpeed) picture.blur(blurSpeed);
    if (marksCall) picture.mark_call();
    if (flight) picture.fly(flight.peg, flight.count, flight.x, flight.y, flight.progress);
    if (arrow) picture.point(arrow.from, arrow.to);
    return this.store.session.scene(picture);
  }

  goalScene({ width, height, footer }: BoardSize): Scene {
    return this.store.session.goal_scene(width, height, footer);
  }
}
