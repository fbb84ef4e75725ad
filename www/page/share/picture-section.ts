import { html, nothing, type TemplateResult } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { type Options, PROGRESS_OPTIONS } from "../../api/options.js";
import { PICTURES, type PicturePort } from "../../api/pictures.js";
import { pageWords } from "../../words/page.js";
import { without } from "../link.js";
import { checkbox, menu } from "./fields.js";
import { pngBlob, svgText } from "./picture-files.js";
import { boardSvg, treeSvg } from "./pictures.js";
import { scratchElement } from "./scratch.js";

const text = pageWords.share.picture;

export interface Outlet {
  save(name: string, type: string, content: BlobPart): void;
  refuse(reason: string): void;
}

/** The part of Share that chooses a picture, shows it, and saves it. */
export class PictureSection {
  private subject = "board";
  private isBlank = false;

  constructor(private readonly outlet: Outlet) {}

  /** `options` are those that are being shared. */
  template(options: Options): TemplateResult {
    const picture = this.draw(without(options, ["controls", "panel", "panels", "autoplay"]));
    const save = (format: "svg" | "png") => async (): Promise<void> => this.save(await picture, format);
    const subject = menu(text.subject, text.subjects, this.subject, (value) => {
      this.subject = value;
    });
    const blank = checkbox(text.blank, this.isBlank, (isTicked) => {
      this.isBlank = isTicked;
    });
    return html`<div class="fields">${subject}${blank}</div>
      <div class="preview">${until(
        picture.then((svg) => svg ?? text.noTree),
        nothing,
      )}</div>
      <div class="buttons">
        <button @click=${save("svg")}>${text.download("SVG")}</button>
        <button @click=${save("png")}>${text.download("PNG")}</button>
      </div>`;
  }

  private async draw(options: Options): Promise<SVGElement | undefined> {
    const { subject, isBlank } = this;
    if (subject === "board") return boardSvg(await portOf(options), isBlank);
    // A game that was won in a way of its own has no calls left, so the tree is then the whole puzzle's.
    return (
      treeSvg(await portOf(options), isBlank) ?? treeSvg(await portOf(without(options, PROGRESS_OPTIONS)), isBlank)
    );
  }

  private async save(svg: SVGElement | undefined, format: "svg" | "png"): Promise<void> {
    const name = `hanoi-${this.subject}${this.isBlank ? "-blank" : ""}.${format}`;
    if (!svg) return this.outlet.refuse(text.noTree);
    if (format === "svg") return this.outlet.save(name, "image/svg+xml", svgText(svg));
    try {
      this.outlet.save(name, "image/png", await pngBlob(svg));
    } catch {
      this.outlet.refuse(text.noPng);
    }
  }
}

/** The solution is shown only to this copy of the game, so the game on the page stays unaided. */
async function portOf(options: Options): Promise<PicturePort> {
  return Reflect.get(await scratchElement({ ...options, assisted: "1" }), PICTURES);
}
