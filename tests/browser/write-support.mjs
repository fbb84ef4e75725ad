import { compileWithTexts } from "../../scripts/compile.mjs";
import { expect, Tower } from "./support.mjs";

/** A right program in each language. It reads n, and the spare is its second peg. */
export const RIGHT = {
  python: `def tower(n, a, b, c):
    if n > 0:
        tower(n - 1, a, c, b)
        print(a, "->", c)
        tower(n - 1, b, a, c)

tower(int(input("Disks? ")), "A", "B", "C")
`,
  javascript: `function tower(n, a, b, c) {
  if (n > 0) {
    tower(n - 1, a, c, b);
    console.log(a, "->", c);
    tower(n - 1, b, a, c);
} }
tower(Number(prompt("Disks?")), "A", "B", "C");
`,
};

export const withFirstCallWrong = (source) => source.replace("a, c, b", "a, b, c");

export const writeQuery = (options) => new URLSearchParams({ panel: "write", ...options }).toString();

/** A script that puts the page's `Sandbox` and `Runner` in the global object. */
export async function runnerScript(site) {
  const { code } = await compileWithTexts("tests/browser/runner-harness.mjs", {}, {});
  return `<script src="${site.add(code, { extension: ".js" })}"></script>`;
}

/** Write in one element, as a student sees it. */
export class Writer {
  constructor(page, scope = page) {
    this.page = page;
    this.tower = new Tower(page, scope);
    this.room = this.tower.element.locator(".room");
    this.editor = this.room.getByRole("textbox", { name: "Your program" });
    this.input = this.room.getByRole("textbox", { name: /^(Input|Disks)/ }).first();
    this.language = this.room.getByRole("combobox", { name: "Language" });
    this.verdict = this.room.getByRole("status");
    this.alert = this.room.getByRole("alert");
    this.runningLine = this.room.locator("[data-running]");
    this.faultyLine = this.room.locator("[data-faulty]");
    this.cards = this.room.getByRole("list", { name: "Call stack" }).getByRole("listitem");
    this.output = this.room.getByRole("listbox", { name: "What it printed" }).getByRole("option");
    this.scrubber = this.room.getByRole("slider");
  }

  /** Also starts logging the scores. */
  async ready() {
    await expect(this.editor).toBeVisible();
    await this.tower.ready();
    return this;
  }

  button = (name) => this.room.getByRole("button", { name, exact: true });
  scores = () => this.tower.events("score");
  sizes = () => this.room.locator(".sizes button").evaluateAll((chips) => chips.map((chip) => chip.ariaLabel));
  board = () =>
    this.room
      .locator(".peg")
      .evaluateAll((pegs) => pegs.map((peg) => peg.ariaLabel.split(":")[1].match(/\d+/g) ?? []).join("/"));

  /** Waits until every size has been tried. */
  async run(source) {
    if (source !== undefined) await this.editor.fill(source);
    await this.button("Run").click();
    await this.untilIdle();
  }

  untilIdle() {
    return expect(this.button("Run")).toBeVisible({ timeout: 45_000 });
  }

  expectBoard(text) {
    return expect.poll(this.board).toBe(text);
  }
}
