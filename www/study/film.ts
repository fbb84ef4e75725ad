import type { Study } from "#wasm";
import type { Cue } from "../api/from-rust.js";
import type { Status } from "../model/status.js";
import type { Store } from "../model/store.js";
import type { Timeline } from "../model/timeline.js";
import { words } from "../words/element.js";

/** How long a shot stays. The disks land a little before it ends. */
const SECONDS: Record<Cue["kind"], number> = { cut: 0, win: 0, drop: 0.45, linger: 0.8, carry: 0.6, refuse: 1.8 };
const BLOCK_SECONDS = 1.1;
const SHARE_IN_FLIGHT = 0.85;

/** Plays an answer out on the board. The lesson has already moved on, so the film may be cut short at any moment. */
export class Film {
  /** Until the next shot. `undefined` when the film is over. */
  private secondsLeft?: number;

  constructor(
    private readonly study: Study,
    private readonly store: Store,
    private readonly status: Status,
    private readonly timeline: Timeline,
    private readonly onShot: () => void,
  ) {}

  get isPlaying(): boolean {
    return this.secondsLeft !== undefined;
  }

  /** Goes on to the next shot that takes time. */
  advance(): void {
    do {
      const cue = this.study.next_shot(this.store.session);
      if (cue) this.show(cue);
      this.secondsLeft = cue && secondsOf(cue);
    } while (this.secondsLeft === 0);
  }

  /** Leaves the board as it is. The next film takes the place of what is left. */
  stop(): void {
    this.secondsLeft = undefined;
  }

  skipToEnd(): void {
    while (this.isPlaying) this.advance();
  }

  tick(seconds: number): void {
    if (this.secondsLeft === undefined) return;
    this.secondsLeft -= seconds;
    if (this.secondsLeft <= 0) this.advance();
  }

  private show(cue: Cue): void {
    const { store, status } = this;
    const { labels } = store;
    this.timeline.gameReplaced();
    this.onShot();
    status.say("");
    if (cue.kind === "win") store.animator.celebrate();
    else if (cue.kind === "carry") {
      const { disks, from, to } = cue;
      store.animator.fly(cue, disks, secondsOf(cue) * SHARE_IN_FLIGHT);
      status.say(moved(store, disks, from, to));
    } else if (cue.kind === "refuse") {
      const { from, to } = cue;
      this.timeline.showRefused({ from, to, illegal: store.session.why_illegal(from, to) });
      status.say(words.status.forbidden(labels.peg(from), labels.peg(to), ""));
    }
  }
}

function secondsOf(cue: Cue): number {
  return cue.kind === "carry" && cue.disks > 1 ? BLOCK_SECONDS : SECONDS[cue.kind];
}

/** For a screen reader, once the disks are on `to`. */
export function moved({ labels, state }: Store, disks: number, from: number, to: number): string {
  const disk = state.towers[to]?.at(-1) ?? 1;
  return `${disks > 1 ? labels.tower({ disks, from, to }) : labels.move({ disk, from, to })}.`;
}
