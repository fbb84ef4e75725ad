// Hosts with their default settings, and the settings that docs/embedding.md gives.
import { expect, frames, hostPage, PHONE, SCRIPT, Tower, test, touchscreen } from "./support.mjs";

const TAG = "<hanoi-tower></hanoi-tower>";
const SIDEWAYS = { width: PHONE.viewport.height, height: PHONE.viewport.width };

/** A deck as reveal.js's own template has it, open at the second slide. */
async function openDeck(page, site, { slides = [TAG], settings = "", head = SCRIPT } = {}) {
  const sections = ["One", ...slides, "Last"].map((slide) => `<section>${slide}</section>`).join("");
  const deck = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">${head}
    <div class="reveal"><div class="slides">${sections}</div></div>
    <script src="/node_modules/reveal.js/dist/reveal.js"></script>
    <script>Reveal.initialize(${settings})</script>`;
  await page.goto(site.add(deck));
  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => slideOf(page)).toBe(1);
  return page;
}

const slideOf = (page) => page.evaluate(() => Reveal.getIndices().h);

async function readyOnSlide(page) {
  const tower = await new Tower(page).ready();
  // A trial click waits until the slide has stopped moving.
  await tower.status.click({ trial: true });
  return tower;
}

async function swipeUp(page, from, distance = 300) {
  await (await touchscreen(page)).swipe(from, { x: from.x, y: from.y - distance });
}

async function rotate(page, size, isScrollView) {
  await page.setViewportSize(size);
  await frames(page);
  await page.waitForFunction((wanted) => Reveal.isScrollView() === wanted, isScrollView);
}

test("reveal.js: after a click on the element's text, the keys play and do not turn the slide", async ({
  page,
  site,
}) => {
  const tower = await readyOnSlide(await openDeck(page, site));
  await tower.status.click();
  await page.keyboard.press("ArrowRight");
  expect(await slideOf(page)).toBe(1);
  await expect(tower.peg("B")).toBeFocused();
  await tower.status.click();
  for (const key of ["Space", "Enter", "Digit3"]) await page.keyboard.press(key);
  await tower.expectTowers("3,2//1");
  await tower.status.click();
  await page.keyboard.press("PageDown");
  expect(await slideOf(page)).toBe(2);
});

test.describe("on an upright phone", () => {
  test.use(PHONE);

  test("reveal.js: a swipe on the element keeps the slide, and one beside it turns it", async ({ page, site }) => {
    const tower = await readyOnSlide(await openDeck(page, site));
    expect(await page.evaluate(() => Reveal.isScrollView())).toBe(true);
    const scrolled = () => page.evaluate(() => Reveal.getViewportElement().scrollTop);
    const before = await scrolled();
    for (const part of [tower.status, tower.peg("B")]) {
      await swipeUp(page, await tower.centre(part));
      await frames(page, 10);
      expect(await scrolled()).toBe(before);
    }
    await swipeUp(page, { x: 200, y: 740 }, 600);
    await expect.poll(() => slideOf(page)).toBe(2);
  });

  test("an ordinary page scrolls under a swipe on the element", async ({ embed, page }) => {
    const tower = await embed(`${TAG}<div style="height:3000px"></div>`);
    await swipeUp(page, await tower.centre(tower.status));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });

  test("reveal.js: turning the phone keeps each game, and an open dialog", async ({ page, site }) => {
    const tower = await readyOnSlide(await openDeck(page, site, { slides: [TAG, TAG] }));
    await tower.keys("AC");
    await tower.button("Puzzle").tap();
    await tower.element.getByLabel("Goal as text").fill("3/");
    for (const size of [SIDEWAYS, PHONE.viewport, SIDEWAYS]) {
      await rotate(page, size, size !== SIDEWAYS);
      const made = (all) => Promise.all(all.map((each) => each.ready.then(() => each.moves_made())));
      expect(await page.locator("hanoi-tower").evaluateAll(made)).toEqual([1n, 0n]);
      await expect(tower.element.locator(":modal").getByLabel("Goal as text")).toHaveValue("3/");
    }
    await tower.button("Cancel").tap();
    await tower.keys("AB");
    await tower.expectTowers("3/2/1");
  });

  test("reveal.js: scrollActivationWidth keeps the game of a script that is loaded late", async ({ page, site }) => {
    await openDeck(page, site, { head: "", settings: "{ scrollActivationWidth: null }" });
    await page.addScriptTag({ url: "/dist/hanoi.js" });
    const tower = await readyOnSlide(page);
    await tower.keys("AC");
    await rotate(page, SIDEWAYS, false);
    await tower.expectTowers("3,2//1");
  });
});

test("a self-closed tag gets one warning, and proper children get none", async ({ embed, page }) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  const selfClosed = '<hanoi-tower disks="3" /><p>Notes</p><hanoi-tower /><p>More notes</p>';
  const proper = ['<a slot="actions">Help</a>', "Needs JavaScript.", "\n", "<noscript>No script</noscript>"]
    .map((child) => `<div><hanoi-tower>${child}</hanoi-tower></div>`)
    .concat("<hanoi-tower><p>Needs JavaScript.</p></hanoi-tower>\n")
    .join("");
  for (const [body, count] of [
    [selfClosed, 1],
    [proper, 0],
  ]) {
    for (const [after, head] of [
      ["", SCRIPT],
      [SCRIPT, ""],
    ]) {
      await embed(`<div>${body}</div>${after}`, head);
      expect(warnings.splice(0)).toEqual(Array(count).fill(expect.stringContaining("</hanoi-tower> may be missing")));
    }
  }
});

for (const query of [
  "panel=recursion",
  "panel=recursion&disks=64&move=77",
  "panel=recursion&disks=6&pegs=4&code=java&move=3",
]) {
  test(`in a narrow column, the iframe from Share shows the step buttons for ?${query}`, async ({
    open,
    page,
    site,
  }) => {
    await (await open(query)).button("Share").click();
    const iframe = await page
      .getByRole("dialog")
      .getByRole("textbox", { name: /iframe/i })
      .inputValue();
    await page.setViewportSize({ width: 1200, height: 900 });
    // Course systems strip styles, and ignore lti.frameResize.
    await page.goto(site.add(hostPage(`<div id="column">${iframe.replace(/ style="[^"]*"/, "")}</div>`, "")));
    const tower = await new Tower(page, page.frameLocator("iframe")).ready();
    for (const width of [360, 600, 760]) {
      await page
        .locator("#column")
        .evaluate((column, pixels) => column.style.setProperty("width", `${pixels}px`), width);
      await frames(page);
      for (const name of ["Solve", "Step forward", "Step into", "Step out"]) {
        await expect(tower.button(name), `${name} at ${width}`).toBeInViewport({ ratio: 1 });
      }
    }
  });
}
