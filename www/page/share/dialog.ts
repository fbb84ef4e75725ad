import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Options } from "../../api/options.js";
import { type ProgramLanguage, programLanguage, runtimeFile } from "../../api/runtimes.js";
import { isStudyTab, STUDY_FILE } from "../../api/study.js";
import { runtimeSize } from "../../runner/load.js";
import { copy, download } from "../../ui/download.js";
import { pageWords } from "../../words/page.js";
import { elementTag, escapeHtml, sourceOf } from "../document.js";
import { frameHeight, WIDE } from "../iframe.js";
import { linkTo, without } from "../link.js";
import { choices } from "./choices.js";
import { aboutRuntime, pageWith, runtimeFor, scriptOf } from "./downloads.js";
import { checkbox } from "./fields.js";
import { PictureSection } from "./picture-section.js";
import { scormPackage, whyTooLong } from "./scorm-package.js";
import { Sharing, type Snapshot } from "./sharing.js";

const text = pageWords.share;

const hasHost = (): boolean => /^https?:$/.test(location.protocol);

/** One opening of Share. Everything is made here in the browser, from the page's own source. */
export class ShareDialog {
  private readonly dialog = document.createElement("dialog");
  private readonly sharing: Sharing;
  private readonly picture = new PictureSection({
    save: (...file) => this.save(...file),
    refuse: (reason) => this.update(reason),
  });

  constructor(game: Snapshot) {
    this.sharing = new Sharing(game);
    this.dialog.setAttribute("aria-label", text.open);
    this.dialog.addEventListener("change", () => this.update());
    this.dialog.addEventListener("close", () => this.dialog.remove());
  }

  openAfter(element: Element): void {
    this.update();
    element.after(this.dialog);
    this.dialog.showModal();
  }

  private update(outcome = ""): void {
    render(
      html`<div class="sheet">
          <h2>${text.open}</h2>
          ${this.sharing.isHandingIn ? this.handIn() : this.offers()}
        </div>
        <div class="buttons footer">
          <p role="status">${outcome}</p>
          <button @click=${() => this.dialog.close()}>${text.close}</button>
        </div>`,
      this.dialog,
    );
  }

  /** A link without the moves is nothing to hand in. */
  private handIn(): TemplateResult {
    const { options, game } = this.sharing;
    const { href, hasDroppedRecord, hasDroppedProgram } = linkTo(options, game.towers);
    const whyNoLink = hasDroppedProgram ? text.programTooLong : hasDroppedRecord ? text.tooLongToHandIn : "";
    const link = html`<p>${text.handInLink}</p>${this.copyable(text.link, text.copyLink, href)}`;
    return html`${hasHost() && !whyNoLink ? link : html`<p>${hasHost() ? whyNoLink : nothing} ${text.handInFile}</p>`}
      <p class="minor">${aboutRuntime(options)}</p>
      <div class="buttons">${this.pageButton()}</div>`;
  }

  private offers(): TemplateResult {
    const { sharing } = this;
    const link = hasHost() ? linkTo(sharing.options, sharing.game.towers) : undefined;
    const section = (heading: string, help: string, content: unknown): TemplateResult =>
      html`<section><h3>${heading}</h3><div><p class="minor">${help}</p>${content}</div></section>`;
    const linkHelp = !link
      ? text.needsHost
      : link.hasDroppedProgram
        ? text.programLeftOut
        : link.hasDroppedRecord
          ? pageWords.recordDropped
          : text.linkHelp;
    const aboutSolver = sharing.controls === "full" ? text.packageHasSolver : "";
    const courseHelp = `${text.courseHelp} ${sharing.isStudy ? text.packageScoresStudy : aboutSolver} ${aboutRuntime(sharing.packageOptions)}`;
    const fileHelp = `${text.fileHelp} ${aboutRuntime(sharing.downloadOptions)}`;
    const handIn = sharing.game.hasResult && this.result();
    return html`${handIn ? section(text.result, handIn.help, handIn.content) : nothing}
      ${choices(sharing)}
      ${section(text.link, linkHelp, link && this.copyable(text.link, text.copyLink, link.href))}
      ${section(text.course, courseHelp, html`<button @click=${() => this.savePackage()}>${text.downloadScorm}</button>`)}
      ${section(text.file, fileHelp, html`${this.pageButton()}${sharing.hasWriteByDefault ? this.writeChoice() : nothing}`)}
      ${sharing.isStudy ? nothing : section(text.picture.heading, text.picture.help, this.picture.template(sharing.options))}
      ${section(text.html, link ? text.htmlHelp : text.snippetHelp, html`${link && this.iframe(link.href)}${this.snippet()}`)}`;
  }

  /** The student's own work, whatever is chosen for handing out below. */
  private result(): { help: string; content: TemplateResult } {
    const { options, towers } = this.sharing.game;
    const { href, hasDroppedProgram } = linkTo(options, towers);
    const isWrite = options.panel === "write";
    if (hasHost() && !(isWrite && hasDroppedProgram))
      return {
        help: isWrite ? text.programLink : text.resultLink,
        content: this.copyable(text.resultLabel, text.copyResult, href),
      };
    const save = (): Promise<void> => this.savePage("hanoi-result.html", options);
    const help = `${isWrite ? text.programFile : text.resultFile} ${aboutRuntime(options)}`;
    return { help, content: html`<button @click=${save}>${text.downloadResult}</button>` };
  }

  private writeChoice(): TemplateResult {
    const { sharing } = this;
    const language = programLanguage(sharing.options.code);
    return html`<div>${checkbox(
      text.downloadsWrite(language, runtimeSize(language)),
      sharing.downloadsWrite,
      (isTicked) => {
        sharing.downloadsWrite = isTicked;
      },
    )}</div>`;
  }

  private iframe(href: string): TemplateResult {
    const height = frameHeight(this.sharing.options, WIDE);
    const tag = `<iframe src="${href.replaceAll("&", "&amp;")}" title="${escapeHtml(pageWords.title)}" width="100%" height="${height}" style="border:0" allow="clipboard-write; fullscreen"></iframe>`;
    return this.copyable(text.iframe, text.copyIframe, tag);
  }

  private snippet(): TemplateResult {
    const { options, panel } = this.sharing;
    const files: [string, string][] = [["hanoi.js", "element-script"]];
    if (options.panels?.split(",").some(isStudyTab)) files.push([STUDY_FILE, "learn-script"]);
    const button = ([name, id]: [string, string]): TemplateResult =>
      html`<button @click=${() => this.save(name, "text/javascript", sourceOf(id))}>${text.downloadScript(name)}</button>`;
    const language = runtimeFor(options);
    const runtimeButton = (each: ProgramLanguage): TemplateResult => {
      const save = (): Promise<void> =>
        this.withRuntime(options, (script) => this.save(runtimeFile(each), "text/javascript", script ?? ""));
      return html`<button @click=${save}>${text.downloadScript(runtimeFile(each))}</button>`;
    };
    const tags = [
      ...files.map(([name]) => `<script src="${name}"></script>`),
      elementTag(without(options, panel === "none" ? ["panel"] : [])),
    ];
    return this.copyable(text.snippet, text.copySnippet, tags.join("\n"), [
      files.map(button),
      language && runtimeButton(language),
    ]);
  }

  private pageButton(): TemplateResult {
    const save = (): Promise<void> => this.savePage(`${this.sharing.names.file}.html`, this.sharing.downloadOptions);
    return html`<button @click=${save}>${text.downloadPage}</button>`;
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
      <textarea readonly rows="3" aria-label=${label} .value=${value}></textarea>
      <div class="buttons"><button @click=${onCopy}>${action}</button>${more}</div>
    </div>`;
  }

  private async savePackage(): Promise<void> {
    const options = this.sharing.packageOptions;
    const { file, title } = this.sharing.names;
    const refusal = this.sharing.startsSolved ? text.nothingToFinish : await whyTooLong(options);
    if (refusal) this.update(refusal);
    else
      await this.withRuntime(options, (script) =>
        this.save(`${file}-scorm.zip`, "application/zip", scormPackage(pageWith(options, true, script), title)),
      );
  }

  private savePage(name: string, options: Options): Promise<void> {
    return this.withRuntime(options, (script) => this.save(name, "text/html", pageWith(options, false, script)));
  }

  /** A download that offers Write would be of no use without its runtime, so then none is made. */
  private async withRuntime(options: Options, use: (script?: string) => void): Promise<void> {
    const language = runtimeFor(options);
    if (!language) return use();
    this.update(text.loadingRuntime(language));
    await scriptOf(language).then(use, () => this.update(text.runtimeMissing(runtimeFile(language))));
  }

  private save(name: string, type: string, content: BlobPart): void {
    download(name, type, content);
    this.update(text.downloaded(name));
  }
}
