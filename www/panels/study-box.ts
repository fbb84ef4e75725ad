import { html, nothing, render } from "lit-html";
import { type MakeStudy, STUDY, STUDY_FILE, type Study, scripts } from "../api/study.js";
import type { ViewContext } from "../model/view-context.js";
import { documentParsed } from "../ui/document-parsed.js";
import { words } from "../words/element.js";

/** Known only while this script first runs, and not at all in a module. */
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** The host may have the study's script in a tag of its own. Otherwise it is fetched from beside this one. */
async function loadStudy(): Promise<MakeStudy> {
  await documentParsed();
  if (!scripts[STUDY]) {
    const beside = ownScript?.src || document.querySelector<HTMLScriptElement>("[src$='hanoi.js']")?.src;
    const src = new URL(STUDY_FILE, beside ?? document.baseURI);
    await new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement("script"), { src, nonce: ownScript?.nonce, onload, onerror }),
      ),
    );
  }
  return scripts[STUDY] as MakeStudy;
}

/** The room for Learn and Build, which draw themselves. It outlasts a visit to another tab, and so do they. */
export class StudyBox {
  private readonly box = Object.assign(document.createElement("div"), { className: "study" });
  private study?: Study;
  hasFailed = false;

  constructor(private readonly context: ViewContext) {
    const { model, emit, redraw } = context;
    loadStudy()
      .then(async (make) => {
        this.study = await make(this.box, { emit, setOption: (...option) => model.setup.setViewOption(...option) });
      })
      .catch(() => {
        this.hasFailed = true;
        emit("hanoi-error", { code: "no-runtime", message: words.panels.missing(STUDY_FILE) });
      })
      .then(redraw);
  }

  holding(tabBar: unknown): HTMLElement {
    const failure = html`<p class="alert" role="alert">${words.panels.missing(STUDY_FILE)}</p>`;
    render([tabBar, this.hasFailed ? failure : nothing], this.box);
    return this.box;
  }

  update(): void {
    const { settings, can } = this.context.model.state;
    this.study?.show(this.box.isConnected ? { ...settings, tabs: can.tabs } : undefined);
  }
}
