import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { ROOT, startSite } from "./site.mjs";

export { expect, ROOT };

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const SHORTEST_3 = "AC AB CB AC BA BC AC";

export const SCRIPT = '<script src="/dist/hanoi.js"></script>';

export const hostPage = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Course</title>${head}<body><main><h1>Course</h1>${body}</main>`;

/** One element, as a person and a script see it. `scope` is a page or a frame. */
export class Tower {
  constructor(page, scope = page, index = 0) {
    this.page = page;
    this.element = scope.locator("hanoi-tower").nth(index);
    this.status = this.element.getByRole("status");
    this.alert = this.element.getByRole("alert");
    this.readout = this.element.locator(".readout");
    this.panel = this.element.getByRole("tabpanel");
  }

  /** Also starts logging the element's events. */
  async ready() {
    await this.element.evaluate(async (element) => {
      await customElements.whenDefined("hanoi-tower");
      await element.ready;
      const isLogging = element.log !== undefined;
      element.log = [];
      if (isLogging) return;
      for (const type of ["move", "solved", "score", "change", "error"]) {
        element.addEventListener(`hanoi-${type}`, ({ detail }) => element.log.push({ type, detail }));
      }
    });
    return this;
  }

  call = (method, ...values) =>
    this.element.evaluate((element, [name, list]) => element[name](...list), [method, values]);
  towers = () => this.call("towers");
  options = () => this.call("options");
  made = () => this.call("moves_made");
  events = (type) =>
    this.element.evaluate(
      (element, wanted) => element.log.filter((event) => event.type === wanted).map((event) => event.detail),
      type,
    );
  button = (name) => this.element.getByRole("button", { name, exact: true });
  tab = (name) => this.element.getByRole("tab", { name });
  peg = (letter) => this.element.getByRole("button", { name: new RegExp(`^Peg ${letter}`) });

  set(attributes) {
    return this.element.evaluate((element, entries) => {
      for (const [name, value] of entries)
        value === null ? element.removeAttribute(name) : element.setAttribute(name, value);
    }, Object.entries(attributes));
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async moveMouseTo(letter) {
    const { x, y } = await this.centre(this.peg(letter));
    await this.page.mouse.move(x, y, { steps: 3 });
  }

  /** Leaves the mouse button down. */
  async carry(from, to) {
    await this.moveMouseTo(from);
    await this.page.mouse.down();
    await this.moveMouseTo(to);
  }

  async drag(pairs) {
    for (const [from, to] of pairs.split(" ")) {
      await this.carry(from, to);
      await this.page.mouse.up();
    }
  }

  /** Plays by the digit keys. */
  async keys(pairs) {
    await this.call("focus");
    for (const letter of pairs.replaceAll(" ", ""))
      await this.page.keyboard.press(`Digit${"ABCDEFGH".indexOf(letter) + 1}`);
  }

  /**
   * Reads the stacks off the canvas by their colours, up from the base beside each rod. A disk that is not resting on
   * the one below is left out. It can tell up to eight disks apart.
   */
  drawn(selector = "canvas") {
    return this.element.evaluate((element, wanted) => {
      const DISKS = ["f5b942", "f48f62", "e57ba3", "a591ec", "5aaee6", "45c4c0", "6bc878", "bccc4e"];
      const RODS = ["a88e6a", "7c89b0"];
      const canvas = element.shadowRoot.querySelector(wanted);
      const { width, height, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const colour = (x, y) =>
        [0, 1, 2].map((part) => data[(y * width + x) * 4 + part].toString(16).padStart(2, "0")).join("");
      const { length: pegs } = element.towers();
      // Only the middle of a disk has its exact colour, so the search must cross the shading of two disks.
      const pitch = Number.parseFloat(getComputedStyle(canvas).getPropertyValue("--pitch")) / 100;
      const reach = pitch * height || height;
      return Array.from({ length: pegs }, (_, peg) => {
        const x = Math.round((width / pegs) * (peg + 0.575));
        const stack = [];
        let y = height - 1;
        while (y > 0 && !RODS.includes(colour(x, y))) y--;
        for (let gap = 0; y > 0 && gap < reach; y--) {
          const disk = DISKS.indexOf(colour(x, y)) + 1;
          gap = disk || RODS.includes(colour(x, y)) ? 0 : gap + 1;
          if (disk && disk !== stack.at(-1)) stack.push(disk);
        }
        return stack;
      });
    }, selector);
  }

  /** The game has this position, and the canvas comes to show it. */
  async expectTowers(text) {
    const towers = text.split("/").map((stack) => (stack ? stack.split(",").map(Number) : []));
    await expect.poll(this.towers).toEqual(towers);
    await expect.poll(() => this.drawn()).toEqual(towers);
  }
}

/** Real touch input, which Playwright's own API offers only as taps. */
export async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  const slide = async (from, to, ...others) => {
    for (let step = 1; step <= 6; step++) {
      await send(
        "Move",
        { ...from, x: from.x + ((to.x - from.x) * step) / 6, y: from.y + ((to.y - from.y) * step) / 6 },
        ...others,
      );
    }
  };
  const swipe = async (from, to) => {
    await send("Start", from);
    await slide(from, to);
    await send("End");
  };
  return { session, send, slide, swipe };
}

export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  expect(
    violations.map(({ id, nodes }) => [id, ...nodes.map((node) => `${node.html} ${node.failureSummary}`)]),
  ).toEqual([]);
}

export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  // An uncaught error or a Rust panic fails any test.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack || error.message));
    page.on("console", (message) => message.text().includes("panicked") && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Opens the built page with a query string. */
  open: ({ page, site }, use) =>
    use(async (query) => {
      await page.goto(site.page(query));
      return new Tower(page).ready();
    }),
  /** Opens a course page with this body, and gives its first element. */
  embed: ({ page, site }, use) =>
    use(async (body, head, headers) => {
      await page.goto(site.add(hostPage(body, head), { headers }));
      return new Tower(page).ready();
    }),
});
