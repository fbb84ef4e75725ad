import type { Call, Labels, Move, Names } from "../api/from-rust.js";
import { words } from "../words/element.js";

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
