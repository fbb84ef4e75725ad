import { createEditor, type PrismEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands } from "prism-code-editor/commands";
import "prism-code-editor/prism/languages/javascript";
import "prism-code-editor/prism/languages/python";
import { languageMap } from "prism-code-editor";
import { writeWords as words } from "../words/write.js";
import { languageOf, type Source } from "../write/source.js";
import type { WriteContext } from "../write/write-context.js";

/** Colouring a long text, or one long line, would hold the page up for seconds. */
const isTooLongToColour = (text: string): boolean => text.length > 30_000 || /^.{1000}/m.test(text);

const opensBlock =
  (sign: RegExp) =>
  ([start]: [number, number, string], text: string): boolean =>
    sign.test(text.slice(Math.max(0, start - 20), start));
languageMap.python = { comments: { line: "#" }, autoIndent: [opensBlock(/[:([{] *$/)] };
languageMap.javascript = { comments: { line: "//" }, autoIndent: [opensBlock(/[([{] *$/)] };

export interface Marks {
  running?: number;
  faulty?: number;
}

/** A real textarea over coloured lines. It keeps its own element, which a template only puts in place. */
export class TextEditor {
  private readonly editor: PrismEditor;
  private marked: Element[] = [];
  /** The line that was last scrolled to. */
  private followed?: number;
  private isLeaving = false;

  constructor(private readonly context: WriteContext) {
    const { model } = context;
    const run = (): boolean => {
      model.run();
      return true;
    };
    const keys = { ...defaultKeymap, "Mod+Enter": run };
    // A bracket that closes itself is a nuisance on a phone, so none does.
    this.editor = createEditor(null, { language: "text", wordWrap: true }, editorCommands(keys, []), editHistory());
    const { textarea, container, keyCommandMap } = this.editor;
    const attributes = { "aria-label": words.editor, "aria-describedby": "editor-keys", autocorrect: "off" };
    for (const [name, value] of Object.entries(attributes)) textarea.setAttribute(name, value);
    // The library's own Escape drops the focus, and a screen reader would lose its place.
    keyCommandMap.Escape = null;
    container.addEventListener("keydown", (event) => this.letTabLeave(event), { capture: true });
    textarea.addEventListener("paste", (event) => this.beforePaste(event.clipboardData?.getData("text/plain") ?? ""));
    textarea.addEventListener("beforeinput", (event) => this.insertAtOnce(event));
    this.editor.on("update", (text) => text !== model.draft.text && model.draft.edit(text));
  }

  get element(): HTMLElement {
    return this.editor.container;
  }

  show({ text, language }: Source, { running, faulty }: Marks): void {
    const { editor } = this;
    const grammar = isTooLongToColour(text) ? "text" : language;
    if (text !== editor.value || grammar !== editor.options.language)
      editor.setOptions({ value: text, language: grammar, tabSize: language === "python" ? 4 : 2 });
    for (const line of this.marked) for (const name of ["data-running", "data-faulty"]) line.removeAttribute(name);
    this.marked = [this.mark(running, "data-running"), this.mark(faulty, "data-faulty")].flat();
    if (running !== this.followed && !editor.focused) this.reveal(running);
    this.followed = running;
  }

  /** Scrolls only the editor, and only if the line is out of sight. */
  reveal(number?: number): void {
    const line = this.line(number)?.getBoundingClientRect();
    const room = this.element.getBoundingClientRect();
    if (line && (line.top < room.top || line.bottom > room.bottom))
      this.element.scrollTop += line.top - room.top - (room.height - line.height) / 2;
  }

  /** Puts the caret where the line's code begins. */
  goToLine(number: number): void {
    const { textarea, value } = this.editor;
    const lines = value.split("\n", number);
    const at = lines.join("\n").length - (lines.at(-1)?.trimStart().length ?? 0);
    textarea.focus();
    textarea.setSelectionRange(at, at);
    this.reveal(number);
  }

  private line(number?: number): Element | undefined {
    return number ? this.editor.lines[number] : undefined;
  }

  private mark(number: number | undefined, name: string): Element[] {
    const line = this.line(number);
    line?.setAttribute(name, "");
    return line ? [line] : [];
  }

  private letTabLeave(event: KeyboardEvent): void {
    if (event.key === "Tab" && this.isLeaving) event.stopPropagation();
    if (event.key !== "Shift") this.isLeaving = event.key === "Escape";
  }

  /** A phone's keyboard pastes by typing, and the browser would have the text coloured again after each line of it. */
  private insertAtOnce(event: InputEvent): void {
    const { textarea } = this.editor;
    if (event.inputType !== "insertText" || !event.data?.trim().includes("\n")) return;
    event.preventDefault();
    this.beforePaste(event.data);
    textarea.setRangeText(event.data, textarea.selectionStart, textarea.selectionEnd, "end");
    textarea.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true, composed: true }));
  }

  /** A whole program takes the place of the untouched skeleton, wherever the caret is. */
  private beforePaste(text: string): void {
    const { model } = this.context;
    if (isTooLongToColour(text)) this.editor.setOptions({ language: "text" });
    const language = languageOf(text);
    if (!language) return;
    if (model.draft.isSkeleton) this.editor.textarea.select();
    const { selectionStart, selectionEnd, value } = this.editor.textarea;
    // A new language would bring a new skeleton, so it waits until the paste is in.
    if (language !== "other" && selectionEnd - selectionStart === value.length)
      setTimeout(() => model.draft.setLanguage(language));
  }
}
