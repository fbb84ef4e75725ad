import type { Format, MapEdges, MoveRow, PositionMap } from "../api/from-rust.js";
import type { Store } from "./store.js";

/** What single panels show. Each is worked out only when its panel asks, and changes nothing. */
export class Queries {
  constructor(private readonly store: Store) {}

  /** Up to `count` moves that follow the first `made`. */
  moveRows(made: bigint, count: number): MoveRow[] {
    return this.store.session.move_rows(made, count);
  }

  /** The timeline's first `count` moves. */
  transcript(format: Format, count: number): string {
    return this.store.session.transcript(format, count);
  }

  /** `undefined` on more than three pegs. */
  map(): PositionMap | undefined {
    return this.store.session.map();
  }

  mapEdges(): MapEdges {
    return this.store.session.map_edges();
  }
}
