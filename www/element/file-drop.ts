import { html, nothing } from "lit-html";
import type { ViewContext } from "../model/view-context.js";
import { words } from "../words/element.js";

/** Takes files that are dropped anywhere on the element. Left to itself, the browser would open one in the page's place. */
export class FileDrop {
  private isOver = false;

  constructor(private readonly context: ViewContext) {
    for (const type of ["dragenter", "dragover", "dragleave", "drop"]) {
      context.root.host.addEventListener(type, (event) => this.onDrag(event as DragEvent));
    }
  }

  template(): unknown {
    return this.isOver && this.isWelcome ? html`<div class="drop"><p>${words.check.dropHere}</p></div>` : nothing;
  }

  private get isWelcome(): boolean {
    return this.context.model.can.takeFiles;
  }

  private onDrag(event: DragEvent): void {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    // A host's own control in the toolbar may have taken the files.
    const isTaken = event.defaultPrevented && event.target !== event.currentTarget;
    const isOver = !isTaken && (type === "dragenter" || type === "dragover");
    event.preventDefault();
    if (isOver !== this.isOver) this.context.redraw();
    this.isOver = isOver;
    if (type === "drop" && !isTaken) this.take(dataTransfer.files);
  }

  private take(files: FileList): void {
    const { model } = this.context;
    if (!this.isWelcome) {
      model.status.say(words.check.noFilesHere);
      return;
    }
    model.setup.setViewOption("panel", "check");
    model.checker.addFiles([...files]);
  }
}
