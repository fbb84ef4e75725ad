import { expect, Tower, touchscreen } from "./support.mjs";

/** Progress that stands at a task of a lesson, with the tasks before it right at the first try. */
export const at = (lesson, task, seed = 7) => `v1_${lesson}.${seed}.${task}.${"f".repeat(task)}.0.0..bx.0`;
export const TEXTBOOK = "b0-c1021-m01-c1210";

/** Learn or Build in one element, as a student sees it. This one uses a mouse. */
export class Student {
  constructor(page, scope = page) {
    this.page = page;
    this.tower = new Tower(page, scope);
    this.room = this.tower.element.locator(".room");
    this.title = this.room.getByRole("heading", { level: 2 });
    this.ask = this.room.locator(".ask");
    this.reply = this.room.locator(".replies");
    this.result = this.room.locator(".result .reply");
    this.field = this.room.getByRole("textbox");
    this.options = this.room.locator(".options button, .figure button");
    this.cards = this.room.getByRole("list", { name: "Call stack" }).getByRole("listitem");
  }

  /** Also starts logging the scores. */
  async ready() {
    await expect(this.room).toBeVisible();
    await this.tower.ready();
    return this;
  }

  button = (name) => this.room.getByRole("button", { name, exact: true });
  peg = (letter) => this.room.getByRole("button", { name: new RegExp(`^Peg ${letter}`) });
  scores = () => this.tower.events("score");
  next = () => this.press(this.room.locator(".footer").getByRole("button", { name: "Next" }));

  /** The letter of the peg whose name matches. */
  async pegWith(pattern) {
    return (await this.room.locator(".board").getByRole("button", { name: pattern }).getAttribute("aria-label"))[4];
  }

  press(locator) {
    return locator.click();
  }

  choosePeg(letter) {
    return this.press(this.peg(letter));
  }

  async drag(from, to) {
    await this.tower.drag(from + to);
  }

  async type(text) {
    await this.field.fill(text);
    await this.press(this.button("Check"));
  }

  /** Each line is a button that adds it, or nothing for one that is open, and then the choices for its blanks. */
  async build(...lines) {
    for (const [adder, ...choices] of lines) {
      if (adder) await this.press(this.button(adder));
      for (const choice of choices) await this.press(this.room.locator(".palette").getByText(choice, { exact: true }));
    }
  }

  expectBoard(text) {
    const towers = text.split("/").map((stack) => (stack ? stack.split(",").map(Number) : []));
    const disksOn = (label) => (label.split(":")[1].match(/\d+/g) ?? []).map(Number);
    const labels = () => this.room.locator(".peg").evaluateAll((pegs) => pegs.map((peg) => peg.ariaLabel));
    return expect.poll(async () => (await labels()).map(disksOn), { timeout: 15_000, intervals: [50] }).toEqual(towers);
  }
}

export class TouchStudent extends Student {
  async press(locator) {
    // Two quick taps in one place are a double tap, which answers only once.
    if (await locator.evaluate((button) => button.matches(".options *, .figure *")))
      await this.page.waitForTimeout(400);
    await locator.tap();
  }

  async drag(from, to) {
    this.screen ??= await touchscreen(this.page);
    // A finger can drag only where the disks are, and a wrong drag takes a moment to come back.
    const grab = this.peg(from).locator(".grab");
    await expect(grab).toBeVisible();
    const [start, end] = [await this.tower.centre(grab), await this.tower.centre(this.peg(to))];
    await this.screen.send("Start", start);
    await this.screen.slide(start, end);
    // A finger that leaves at speed is a fling, and the browser spends the next tap on stopping it.
    await this.page.waitForTimeout(100);
    await this.screen.send("End");
  }

  async type(text) {
    await this.field.tap();
    await super.type(text);
  }

  async raceAtTopSpeed() {
    const slider = this.room.getByRole("slider");
    const { width, height } = await slider.boundingBox();
    await slider.tap({ position: { x: width - 2, y: height / 2 } });
  }
}

/** Reaches everything by Tab, so a control that the keyboard cannot get to fails the test. */
export class KeyStudent extends Student {
  async tabTo(locator) {
    const target = await locator.elementHandle();
    for (let presses = 0; presses < 60; presses++) {
      const way = await target.evaluate((element) => {
        const focused = element.getRootNode().activeElement;
        if (focused === element) return undefined;
        return focused?.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
      });
      if (!way) return;
      await this.page.keyboard.press(way);
    }
    throw new Error(`Tab never reaches ${locator}`);
  }

  async press(locator) {
    await this.tabTo(locator);
    await this.page.keyboard.press("Enter");
  }

  async drag(from, to) {
    await this.choosePeg(from);
    await this.page.keyboard.press(`Digit${"ABC".indexOf(to) + 1}`);
  }

  async type(text) {
    await this.tabTo(this.field);
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  async raceAtTopSpeed() {
    await this.tabTo(this.room.getByRole("slider"));
    await this.page.keyboard.press("End");
  }
}
