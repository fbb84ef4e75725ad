export interface Win {
  moves: bigint;
  /** The solver's count. */
  best: bigint;
  assisted: boolean;
}

/** What a solved puzzle scores, from 0 to 100. With help it earns nothing, and that is `undefined`. */
export function puzzleScore({ moves, best, assisted }: Win, isForWatching: boolean): number | undefined {
  // Where nobody can play by hand, reaching the end is the whole task.
  if (isForWatching) return 100;
  if (assisted) return undefined;
  return moves <= best ? 100 : Math.min(99, Math.round((100 * Number(best)) / Number(moves)));
}
