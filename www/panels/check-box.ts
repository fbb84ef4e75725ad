import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isWholeList } from "../model/check-job.js";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";

const text = words.check;
/** A text area lays out every line at once, so a longer paste stays out of it. Ten disks still fit. */
const MOST_EDITABLE = { characters: 100_000, lines: 1100 };

function isEditable(content: string): boolean {
  const { characters, lines } = MOST_EDITABLE;
  return content.length <= characters && content.split(/\r\n?|\n/, lines + 1).length <= lines;
}

/** The box for a program's output. It changes its text by the browser's own edits, so that Undo goes on working. */
export class CheckBox {
  /** What the checker had when the text was last edited. */
  private editedBeside?: unknown;

  constructor(private readonly context: ViewContext) {}

  private get typed(): string {
    return this.context.notes.typed ?? "";
  }

  get isEmpty(): boolean {
    return this.typed === "";
  }

  template(): TemplateResult {
    const { text: checked = "", files } = this.context.model.checker.state;
    const placeholder = checked && this.isEmpty ? text.largePaste(checked.length) : text.placeholder;
    return html`<textarea id="pasted" rows=${files.length ? 1 : 3} wrap="off" spellcheck="false" autocapitalize="off"
      .value=${live(this.typed)} placeholder=${placeholder}
      @input=${(event: InputEvent) => this.onInput(event)}
      @paste=${(event: ClipboardEvent) => this.onPaste(event)}
      @drop=${(event: DragEvent) => this.takeIfLarge(event, event.dataTransfer?.getData("text/plain") ?? "")}></textarea>`;
  }

  /** Checks the text, unless files or a large paste have come since it was edited. */
  check(): void {
    const { checker } = this.context.model;
    const { text: checked, files, sample } = checker.state;
    const isOtherLatest = files.length > 0 ? this.editedBeside !== files : this.isEmpty && (checked || sample);
    if (isOtherLatest) checker.checkAgain();
    else checker.checkText(this.typed);
  }

  empty(): void {
    const field = this.context.root.querySelector<HTMLTextAreaElement>("#pasted");
    if (field && !this.isEmpty) {
      field.focus();
      field.select();
      // It is deprecated, but nothing else edits a field and keeps its history.
      document.execCommand("delete");
    }
    this.context.notes.typed = "";
  }

  private onInput({ target, inputType }: InputEvent): void {
    const { checker } = this.context.model;
    const { files } = checker.state;
    this.context.notes.typed = (target as HTMLTextAreaElement).value;
    this.editedBeside = this.isEmpty ? undefined : files;
    if (/Paste|Drop/.test(inputType)) checker.checkText(this.typed);
    else if (files.length === 0) checker.clear();
    else this.context.redraw();
  }

  /** A whole list replaces the text, unless several lines were selected to make way for it. */
  private onPaste(event: ClipboardEvent): void {
    const field = event.target as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (this.takeIfLarge(event, pasted)) return;
    const selected = field.value.slice(field.selectionStart, field.selectionEnd);
    if (!selected.trim().includes("\n") && isWholeList(pasted)) field.select();
  }

  private takeIfLarge(event: Event, content: string): boolean {
    if (isEditable(content)) return false;
    event.preventDefault();
    this.empty();
    this.context.model.checker.checkText(content);
    return true;
  }
}
