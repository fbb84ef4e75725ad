import { html, render } from "lit-html";
import { type MakeStudy, STUDY, STUDY_FILE, type Study, type StudySettings, scripts } from "../api/study.js";
import type { HanoiEvents, RunOptions, RunResult } from "../api/types.js";
import type { ViewContext } from "../model/view-context.js";
import { documentParsed } from "../ui/document-parsed.js";
import { loadScript } from "../ui/load-script.js";
import { words } from "../words/element.js";

/** Known only while this script first runs, and not at all in a module. */
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** The host may have the study's script in a tag of its own. Otherwise it is fetched from beside this one. */
async function loadStudy(box: HTMLElement, { model: { setup }, emit, notes }: ViewContext): Promise<Study> {
  await documentParsed();
  const beside = ownScript?.src || document.querySelector<HTMLScriptElement>("[src$='hanoi.js']")?.src;
  const place = { beside: beside ?? document.baseURI, nonce: ownScript?.nonce };
  if (!scripts[STUDY]) await loadScript(STUDY_FILE, place);
  return (scripts[STUDY] as MakeStudy)(box, {
    place,
    notes,
    emit,
    setOption: (...option) => setup.setViewOption(...option),
    openWrite: () => setup.applyAttributes(new Map([["panel", "write"]])),
  });
}

/** The room for Learn, Build and Write, which draw themselves. It outlasts a visit to another tab, and so do they. */
export class StudyBox {
  private readonly box = Object.assign(document.createElement("div"), { className: "study" });
  private readonly loading: Promise<void>;
  private study?: Study;
  failure?: HanoiEvents["hanoi-error"];

  constructor(private readonly context: ViewContext) {
    this.loading = loadStudy(this.box, context)
      .then(
        (study) => {
          this.study = study;
        },
        () => {
          this.failure = { code: "no-runtime", message: words.panels.missing(STUDY_FILE) };
          context.emit("hanoi-error", this.failure);
        },
      )
      .then(context.redraw);
  }

  holding(tabBar: unknown): HTMLElement {
    render([tabBar, this.failure && html`<p class="alert" role="alert">${this.failure.message}</p>`], this.box);
    return this.box;
  }

  update(): void {
    this.study?.show(this.box.isConnected ? this.settings : undefined);
  }

  async run(source: unknown, options?: RunOptions): Promise<RunResult> {
    await this.loading;
    if (!this.study) throw Object.assign(new Error(), this.failure);
    return this.study.run(source, options, this.settings);
  }

  private get settings(): StudySettings {
    const { state, can, checker } = this.context.model;
    return { ...state.settings, tabs: can.tabs, can, puzzle: checker.chosenPuzzle };
  }
}
