/** Timers on a clock that leaps ahead. The board does the animating, so a pause would only use up the time. */

interface Task {
  id: number;
  due: number;
  every?: number;
  run(): void;
}

export class Tasks {
  /** In the order in which they are due. */
  private readonly waiting: Task[] = [];
  /** How many of those have had their turn. */
  private done = 0;
  private readonly cancelled = new Set<number>();
  private now = 0;
  private count = 0;

  add(run: () => void, delay: unknown = 0, repeats = false): number {
    const wait = Math.max(1, Number(delay) || 0);
    this.insert({ id: ++this.count, due: this.now + wait, every: repeats ? wait : undefined, run });
    return this.count;
  }

  remove(id: number): void {
    this.cancelled.add(id);
  }

  clear(): void {
    this.done = this.waiting.length;
  }

  /** Returns whether there was one. */
  runNext(): boolean {
    const task = this.waiting[this.done];
    if (!task) return false;
    this.done++;
    if (this.cancelled.has(task.id)) return true;
    this.now = task.due;
    if (task.every) this.insert({ ...task, due: task.due + task.every });
    task.run();
    return true;
  }

  /** A program may set a timer for each of thousands of moves, so this is a binary search. */
  private insert(task: Task): void {
    let [low, high] = [this.done, this.waiting.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.waiting[middle]?.due ?? 0) <= task.due) low = middle + 1;
      else high = middle;
    }
    this.waiting.splice(low, 0, task);
  }
}
