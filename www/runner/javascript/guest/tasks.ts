/** Timers on a clock that leaps ahead. The board does the animating, so a pause would only use up the time. */

interface Task {
  due: number;
  every?: number;
  run(): void;
}

export class Tasks {
  private readonly waiting = new Map<number, Task>();
  private now = 0;
  private count = 0;

  add(run: () => void, delay: unknown = 0, repeats = false): number {
    const wait = Math.max(1, Number(delay) || 0);
    this.waiting.set(++this.count, { due: this.now + wait, every: repeats ? wait : undefined, run });
    return this.count;
  }

  remove(id: number): void {
    this.waiting.delete(id);
  }

  clear(): void {
    this.waiting.clear();
  }

  /** Returns whether there was one. */
  runNext(): boolean {
    let first: [number, Task] | undefined;
    for (const entry of this.waiting) if (!first || entry[1].due < first[1].due) first = entry;
    if (!first) return false;
    const [id, task] = first;
    this.now = task.due;
    if (task.every) task.due += task.every;
    else this.remove(id);
    task.run();
    return true;
  }
}
