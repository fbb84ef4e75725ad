import type { Memory, MemoryPort } from "../api/memory.js";
import type { Notes } from "../api/notes.js";
import { ALL_OPTIONS, type Options } from "../api/options.js";
import { ON_PAGE } from "../api/study.js";
import type { HanoiEvents } from "../api/types.js";
import { Motion } from "../board/motion.js";
import { Model } from "../model/model.js";
import type { Listener } from "../model/outside.js";
import { AnimationLoop } from "../ui/animation-loop.js";
import { View } from "./view.js";

export function emit<Name extends keyof HanoiEvents>(element: Element, name: Name, detail: HanoiEvents[Name]): void {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** The live part of an element, made once the wasm has loaded. It keeps the view in step with the model and the time. */
export class Controller implements Listener, MemoryPort {
  readonly model: Model;
  private readonly motion = new Motion();
  private readonly notes: Notes = {};
  readonly view: View;
  private readonly loop: AnimationLoop;
  /** Whether the view is behind the model. */
  private isStale = false;
  private isRenderQueued = false;
  private reportedOptions?: Options;

  constructor(
    private readonly element: HTMLElement,
    root: ShadowRoot,
  ) {
    this.model = new Model(this, this.motion);
    if (element.hasAttribute(ON_PAGE)) this.model.setup.noteOnPage();
    this.view = new View(
      { model: this.model, root, notes: this.notes, redraw: () => this.changed(), emit: this.emit.bind(this) },
      this.motion,
    );
    this.loop = new AnimationLoop(
      element,
      (seconds) => this.animate(seconds),
      () => this.visibilityChanged(),
    );
  }

  connect(): void {
    // What is shown depends on the room that there is.
    this.isStale = true;
    this.render();
    this.loop.connect();
    this.view.connect();
  }

  disconnect(): void {
    this.loop.disconnect();
    this.view.disconnect();
    this.model.hand.drop();
  }

  emit<Name extends keyof HanoiEvents>(name: Name, detail: HanoiEvents[Name]): void {
    emit(this.element, name, detail);
  }

  /** Takes the attributes that were just set or removed. */
  applyAttributes(names: Iterable<string>): void {
    const { setup } = this.model;
    const errors = setup.applyAttributes(new Map(Array.from(names, (name) => [name, this.element.getAttribute(name)])));
    this.reportedOptions ??= setup.options();
    for (const error of errors) this.emit("hanoi-error", error);
  }

  read(): Memory {
    return { ...this.model.memory.read(), notes: this.notes };
  }

  restore(memory: Memory): void {
    Object.assign(this.notes, memory.notes);
    this.model.memory.restore(memory);
  }

  /** However many changes a task makes, they cost one render. */
  changed(): void {
    this.isStale = true;
    if (this.isRenderQueued) return;
    this.isRenderQueued = true;
    queueMicrotask(() => {
      this.isRenderQueued = false;
      this.render();
    });
  }

  /** Brings the view up to date now, if it is behind. */
  render(): void {
    if (!this.isStale) return;
    this.isStale = false;
    if (!this.loop.isVisible) this.motion.stop();
    this.view.render();
    this.loop.requestFrame();
  }

  private get isAnimating(): boolean {
    return this.loop.isVisible && (this.model.playback.isPlaying || this.motion.isMoving);
  }

  private visibilityChanged(): void {
    if (this.isAnimating) this.loop.requestFrame();
    else if (this.motion.isMoving) this.changed();
  }

  private animate(seconds: number): void {
    if (this.isAnimating) {
      this.motion.tick(seconds);
      this.model.playback.tick(seconds);
      if (this.isStale) this.render();
      else this.view.paint();
    }
    if (this.isAnimating) this.loop.requestFrame();
    this.reportChange();
  }

  private reportChange(): void {
    const [before, now] = [this.reportedOptions, this.model.setup.options()];
    this.reportedOptions = now;
    if (ALL_OPTIONS.some((name) => before?.[name] !== now[name])) this.emit("hanoi-change", null);
  }
}
