import type { StudySettings } from "../api/study.js";
import { Motion } from "../board/motion.js";
import type { PacedBoard } from "../code/paced-board.js";
import type { BoardModel } from "../model/board-model.js";
import { AnimationLoop } from "../ui/animation-loop.js";

interface RoomModel extends BoardModel {
  /** Whether it needs ticks. */
  readonly isMoving: boolean;
  follow(settings: StudySettings): void;
  tick(seconds: number): void;
}

interface Parts<Model> {
  model: Model;
  view: { board: PacedBoard; render(settings: StudySettings): void };
}

/** Keeps a view in step with its model, the element's options and the time. Both are made when first needed. */
export class Room<Model extends RoomModel> {
  private readonly motion = new Motion();
  private readonly loop: AnimationLoop;
  private made?: Parts<Model>;
  /** `undefined` while the room is not on the page. */
  private settings?: StudySettings;
  private isRenderQueued = false;

  constructor(
    root: ShadowRoot,
    private readonly make: (redraw: () => void, motion: Motion) => Parts<Model>,
  ) {
    this.loop = new AnimationLoop(
      root.host,
      (seconds) => this.animate(seconds),
      () => this.changed(),
    );
  }

  get model(): Model {
    return this.parts.model;
  }

  show(settings?: StudySettings): void {
    const wasShown = this.settings !== undefined;
    this.settings = settings;
    if (settings) {
      this.model.follow(settings);
      this.parts.view.render(settings);
    }
    if (wasShown === (settings !== undefined)) return;
    for (const part of [this.loop, this.parts.view.board]) part[settings ? "connect" : "disconnect"]();
    this.model.hand.drop();
    this.model.playback.pause();
    this.changed();
  }

  private get parts(): Parts<Model> {
    this.made ??= this.make(() => this.changed(), this.motion);
    return this.made;
  }

  private get isAnimating(): boolean {
    return this.loop.isVisible && (this.model.isMoving || this.motion.isMoving);
  }

  private changed(): void {
    if (this.isRenderQueued) return;
    this.isRenderQueued = true;
    queueMicrotask(() => {
      this.isRenderQueued = false;
      if (this.settings) this.parts.view.render(this.settings);
      if (this.isAnimating) this.loop.requestFrame();
    });
  }

  private animate(seconds: number): void {
    if (!this.isAnimating) return;
    for (const part of [this.motion, this.model]) part.tick(seconds);
    if (!this.isRenderQueued) this.parts.view.board.paint();
    if (this.isAnimating) this.loop.requestFrame();
  }
}
