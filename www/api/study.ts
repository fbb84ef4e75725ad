/**
 * How the element reaches Learn, Build and Write, which are in `hanoi-learn.js`. Hosts may not use this. A site may update
 * one script and not the other, so later releases only add to it.
 */

import type { Capabilities, Labels, Language, Panel, PuzzleView, Theme } from "./from-rust.js";
import type { Frozen } from "./frozen.js";
import type { Notes } from "./notes.js";
import type { HanoiEvents, RunOptions, RunResult } from "./types.js";

/** The script puts its `MakeStudy` in the global object, under this name. */
export const STUDY = Symbol.for("hanoi-tower.study");
export const STUDY_FILE = "hanoi-learn.js";
/** The page gives its element this attribute, which offers these tabs unasked. */
export const ON_PAGE = "data-on-page";

export const scripts = globalThis as { [STUDY]?: MakeStudy };

export type StudyTab = "learn" | "build" | "write";
export const isStudyTab = (panel: unknown): panel is StudyTab =>
  panel === "learn" || panel === "build" || panel === "write";

/** Where the project's other files are, and what lets them run there. */
export interface ScriptPlace {
  /** The address of `hanoi.js`, or of the page. */
  beside: string;
  nonce?: string;
}

/** The study takes over `box` and its `focus()`. It shows the box's children, the tab bar, where it likes. */
export type MakeStudy = (box: HTMLElement, host: StudyHost) => Promise<Study>;

export interface Study {
  /** Called at each render of the element, and with nothing when the study leaves the page. */
  show(settings?: StudySettings): void;
  /** The element's `run()`. The study need not be on the page. */
  run(source: unknown, options: RunOptions | undefined, settings: StudySettings): Promise<RunResult>;
}

export interface StudySettings {
  readonly panel: Panel;
  readonly tabs: readonly Panel[];
  readonly labels: Labels;
  readonly theme: Theme;
  readonly lesson?: string;
  readonly progress?: string;
  readonly program?: string;
  readonly call?: string;
  readonly code: Language;
  readonly speed: number;
  readonly can: Pick<Capabilities, "useSolver">;
  /** The one that the host or the player has chosen. */
  readonly puzzle: Frozen<PuzzleView>;
}

export interface StudyHost {
  readonly place: ScriptPlace;
  readonly notes: Notes;
  setOption(name: "panel" | "lesson" | "progress" | "program" | "code", value: string): void;
  /** Opens Write as the `panel` attribute would, even if it is not on offer so far. */
  openWrite(): void;
  emit<Name extends "hanoi-score" | "hanoi-error">(name: Name, detail: HanoiEvents[Name]): void;
}
