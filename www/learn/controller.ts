import type { Study, StudyHost, StudySettings } from "../api/study.js";
import { Motion } from "../board/motion.js";
import { StudyModel } from "../study/study-model.js";
import styles from "../styles/study.css";
import { AnimationLoop } from "../ui/animation-loop.js";
import { loadWasm } from "../wasm/load.js";
import { StudyView } from "./view.js";

export async function makeStudy(box: HTMLElement, host: StudyHost): Promise<Study> {
  await loadWasm();
  // A shadow root of its own keeps its board and its styles apart from the game's.
  const root = box.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
  // A tabindex on the box would either add a stop with no name, or take all of its controls out of the Tab order.
  box.focus = (options) => root.querySelector<HTMLElement>(".room")?.focus(options);
  return new StudyController(root, host);
}

/** Keeps the view in step with the model, the element's options and the time. */
class StudyController implements Study {
  private readonly motion = new Motion();
  private readonly model: StudyModel;
  private readonly view: StudyView;
  private readonly loop: AnimationLoop;
  /** `undefined` while the study is not on the page. */
  private settings?: StudySettings;
  private isRenderQueued = false;

  constructor(root: ShadowRoot, host: StudyHost) {
    const redraw = (): void => this.changed();
    this.model = new StudyModel(host, redraw, this.motion);
    this.view = new StudyView({ model: this.model, root, redraw }, this.motion, host);
    this.loop = new AnimationLoop(root.host, (seconds) => this.animate(seconds), redraw);
  }

  show(settings?: StudySettings): void {
    const wasShown = this.settings !== undefined;
    this.settings = settings;
    if (settings) {
      this.model.follow(settings);
      this.view.render(settings);
    }
    if (wasShown === (settings !== undefined)) return;
    for (const part of [this.loop, this.view]) part[settings ? "connect" : "disconnect"]();
    this.model.hand.drop();
    this.model.playback.pause();
  }

  private get isAnimating(): boolean {
    const { film, playback } = this.model;
    return this.loop.isVisible && (film.isPlaying || playback.isPlaying || this.motion.isMoving);
  }

  private changed(): void {
    if (this.isRenderQueued) return;
    this.isRenderQueued = true;
    queueMicrotask(() => {
      this.isRenderQueued = false;
      if (this.settings) this.view.render(this.settings);
      if (this.isAnimating) this.loop.requestFrame();
    });
  }

  private animate(seconds: number): void {
    if (!this.isAnimating) return;
    for (const part of [this.motion, this.model.film, this.model.playback]) part.tick(seconds);
    if (!this.isRenderQueued) this.view.paint();
    if (this.isAnimating) this.loop.requestFrame();
  }
}
