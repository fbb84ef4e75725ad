import type { Task } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import { words } from "../words/element.js";

/** What a peg is for: in the call that has `task`, and in the puzzle. */
export function rolesOf(peg: number, goalPeg?: number, task?: Frozen<Task>): string[] {
  const { source, target, spare, goal } = words.board.roles;
  const roles = [];
  if (peg === task?.from) roles.push(source);
  else if (peg === task?.to) roles.push(target);
  else if (task?.spares.includes(peg)) roles.push(spare);
  if (peg === goalPeg) roles.push(goal);
  return roles;
}
