import { html, nothing, render, type TemplateResult } from "lit-html";
import type { HanoiTowerElement } from "../../api/element.js";
import { type Options, PROGRESS_OPTIONS } from "../../api/options.js";
import { copy, download } from "../../ui/download.js";
import { pageWords } from "../../words/page.js";
import { isExercise } from "../controls.js";
import { elementTag, escapeHtml, pageDocument } from "../document.js";
import { frameHeight, WIDE } from "../iframe.js";
import { linkTo, without } from "../link.js";
import { scormPackage } from "./scorm-package.js";

const text = pageWords.share;

const sourceOf = (id: string): string => document.getElementById(id)?.textContent ?? "";

/** Everything is made here in the browser, from the page's own source. */
export class ShareDialog {
  private readonly dialog = document.createElement("dialog");
  private controls = "full";
  private panel = "none";
  private withProgress = true;
  private outcome = "";

  constructor(private readonly element: HanoiTowerElement) {
    this.dialog.setAttribute("aria-label", text.open);
    element.after(this.dialog);
  }

  private get makesExercise(): boolean {
    return isExercise({ controls: this.controls });
  }

  private get options(): Options {
    const current = without(this.element.options(), this.withProgress ? [] : PROGRESS_OPTIONS);
    // An exercise's timeline ends with its record, so a place on the solver's way would not open.
    const isOnSolversWay = this.makesExercise && !isExercise(current);
    const dropped = ["controls", ...(isOnSolversWay ? ["move", "step", "autoplay"] : [])];
    return {
      ...without(current, dropped),
      ...(this.controls === "full" ? {} : { controls: this.controls }),
      panel: this.panel,
    };
  }

  open(): void {
    const { controls = "full", panel = "none" } = this.element.options();
    Object.assign(this, { controls, panel, withProgress: true });
    this.update("");
    this.dialog.showModal();
  }

  private update(outcome = ""): void {
    this.outcome = outcome;
    // Inside an exercise, any other choice of controls would give the solution away.
    const isInExercise = isExercise(this.element.options());
    render(
      html`<div class="sheet">
          <h2>${text.open}</h2>
          ${isInExercise ? html`<p>${text.handIn}</p>` : this.choices()}
          ${this.links(isInExercise)}
          ${isInExercise ? html`<div class="buttons">${this.pageButton()}</div>` : this.files()}
        </div>
        <div class="buttons footer">
          <p role="status">${this.outcome}</p>
          <button @click=${() => this.dialog.close()}>${text.close}</button>
        </div>`,
      this.dialog,
    );
  }

  private choices(): TemplateResult {
    const menu = (label: string, names: Record<string, string>, field: "controls" | "panel"): TemplateResult => {
      const onChange = (event: Event): void => {
        this[field] = (event.target as HTMLSelectElement).value;
        // An exercise usually starts afresh, and the lecturer's own hints must not count against the student.
        if (field === "controls") this.withProgress = !this.makesExercise;
        this.update();
      };
      return html`<label>${label}<select @change=${onChange}>
        ${Object.entries(names).map(([value, name]) => html`<option value=${value} .selected=${value === this[field]}>${name}</option>`)}
      </select></label>`;
    };
    const onProgress = (event: Event): void => {
      this.withProgress = (event.target as HTMLInputElement).checked;
      this.update();
    };
    return html`<div class="fields">
      ${menu(text.controls, text.controlNames, "controls")} ${menu(text.panel, text.panelNames, "panel")}
      <label class="choice"><input type="checkbox" .checked=${this.withProgress} @change=${onProgress} />${text.withProgress}</label>
    </div>`;
  }

  private links(isLinkOnly: boolean): TemplateResult {
    if (!/^https?:$/.test(location.protocol)) return html`<p class="notice">${text.needsHost}</p>`;
    const { options } = this;
    const { href, hasDroppedRecord } = linkTo(options, this.element.towers());
    const iframe = `<iframe src="${href.replaceAll("&", "&amp;")}" title="${escapeHtml(pageWords.title)}" width="100%" height="${frameHeight(options, WIDE)}" style="border:0" allow="clipboard-write"></iframe>`;
    return html`${hasDroppedRecord ? html`<p class="notice">${pageWords.recordDropped}</p>` : nothing}
      ${this.copyable(text.link, text.copyLink, href)} ${isLinkOnly ? nothing : this.copyable(text.iframe, text.copyIframe, iframe)}`;
  }

  private files(): TemplateResult {
    const bare = without(this.options, this.panel === "none" ? ["panel"] : []);
    const script = (): void => this.save("hanoi.js", "text/javascript", sourceOf("element-script"));
    const scorm = (): void =>
      this.save("hanoi-scorm.zip", "application/zip", scormPackage(this.page(true), pageWords.title));
    const snippet = `<script src="hanoi.js"></script>\n${elementTag(bare)}`;
    return html`${this.copyable(text.snippet, text.copySnippet, snippet, html`<button @click=${script}>${text.downloadScript}</button>`)}
      <div class="heading">${text.files}</div>
      <div class="buttons">${this.pageButton()}<button @click=${scorm}>${text.downloadScorm}</button></div>`;
  }

  private pageButton(): TemplateResult {
    return html`<button @click=${() => this.save("hanoi.html", "text/html", this.page(false))}>${text.downloadPage}</button>`;
  }

  private copyable(label: string, action: string, value: string, more: unknown = nothing): TemplateResult {
    const onCopy = async (event: Event): Promise<void> => {
      const field = (event.target as Element).closest(".copyable")?.querySelector("textarea");
      if (await copy(value)) return this.update(text.copied);
      field?.focus();
      field?.select();
      this.update(text.copyRefused);
    };
    return html`<div class="copyable">
      <label><span class="heading">${label}</span><textarea readonly rows="2" .value=${value}></textarea></label>
      <div class="buttons"><button @click=${onCopy}>${action}</button>${more}</div>
    </div>`;
  }

  private page(isScormPackage: boolean): string {
    const [elementScript, pageScript, styles] = [
      sourceOf("element-script"),
      sourceOf("page-script"),
      sourceOf("page-styles"),
    ];
    // Each student of a package starts afresh.
    const options = without(this.options, isScormPackage ? PROGRESS_OPTIONS : []);
    return pageDocument({ elementScript, pageScript, styles, options, isScormPackage });
  }

  private save(name: string, type: string, content: BlobPart): void {
    download(name, type, content);
    this.update(text.downloaded(name));
  }
}
