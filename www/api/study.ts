/**
 * How the element reaches Learn and Build, which are in `hanoi-learn.js`. Hosts may not use this. A site may update
 * one script and not the other, so later releases only add to it.
 */

import type { Labels, Panel, Theme } from "./from-rust.js";
import type { HanoiEvents } from "./types.js";

/** The script puts its `MakeStudy` in the global object, under this name. */
export const STUDY = Symbol.for("hanoi-tower.study");
export const STUDY_FILE = "hanoi-learn.js";
/** The page gives its element this attribute, which offers Learn and Build unasked. */
export const ON_PAGE = "data-on-page";

export const scripts = globalThis as { [STUDY]?: MakeStudy };

export type StudyTab = "learn" | "build";
export const isStudyTab = (panel: unknown): panel is StudyTab => panel === "learn" || panel === "build";

/** The study takes over `box` and its `focus()`. It shows the box's children, the tab bar, where it likes. */
export type MakeStudy = (box: HTMLElement, host: StudyHost) => Promise<Study>;

export interface Study {
  /** Called at each render of the element, and with nothing when the study leaves the page. */
  show(settings?: StudySettings): void;
}

export interface StudySettings {
  readonly panel: Panel;
  readonly tabs: readonly Panel[];
  readonly labels: Labels;
  readonly theme: Theme;
  readonly lesson?: string;
  readonly progress?: string;
}

export interface StudyHost {
  setOption(name: "panel" | "lesson" | "progress", value: string): void;
  emit<Name extends "hanoi-score" | "hanoi-error">(name: Name, detail: HanoiEvents[Name]): void;
}
