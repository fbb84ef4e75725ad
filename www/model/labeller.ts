import type { Call, Labels, Move, Names, PuzzleView, Towers } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { words } from "../words/element.js";

/** A position of more disks is too long to be part of a name. */
const MOST_DISKS_NAMED = 12;

/** What people call the pegs and disks, following the `labels` option. */
export class Labeller {
  constructor(
    readonly kind: Labels,
    private readonly names: Names,
  ) {}

  peg(index: number): string {
    return this.names.pegs[index] ?? "";
  }

  disk(disk: number | undefined): string {
    return this.names.disks[(disk ?? 1) - 1] ?? "";
  }

  move({ disk, from, to }: Move): string {
    return words.status.move(this.disk(disk), this.peg(from), this.peg(to));
  }

  tower({ disks, from, to }: Call): string {
    return words.status.tower(disks, this.peg(from), this.peg(to));
  }

  /** As in "4 disks from A to C". */
  puzzle({ disks, pegs, rules, start, goal, startPeg, goalPeg }: Frozen<PuzzleView>): string {
    const place = (towers: Frozen<Towers>, peg?: number): string => {
      if (peg !== undefined) return this.peg(peg);
      if (disks > MOST_DISKS_NAMED) return words.status.mixedPosition;
      return towers.map((stack) => stack.map((disk) => this.disk(disk))).join("/");
    };
    return words.status.puzzle(disks, place(start, startPeg), place(goal, goalPeg), pegs, rules);
  }

  /** A stack in words, with long unbroken runs shortened so that 64 disks are quick to hear. */
  stack(disks: readonly number[]): string {
    const runs: number[][] = [];
    for (const disk of disks) {
      const run = runs.at(-1);
      if (run?.at(-1) === disk + 1) run.push(disk);
      else runs.push([disk]);
    }
    const spoken = runs.flatMap((run) =>
      run.length > 8 ? words.board.run(this.disk(run[0]), this.disk(run.at(-1))) : run.map((disk) => this.disk(disk)),
    );
    return words.board.stack(spoken, disks.length);
  }
}
