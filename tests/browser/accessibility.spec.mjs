import { CLASS, checkText, headline, pick, row, solution } from "./check-support.mjs";
import { expect, expectAccessible, PHONE, test } from "./support.mjs";

const VIEWS = [
  "",
  "disks=65",
  "disks=64&move=77&panel=recursion",
  "played=AB&assisted=1&panel=recursion",
  "played=AB.BC&assisted=1&panel=moves",
  "disks=9&move=5&panel=map",
  "disks=8&pegs=8&move=17&panel=none",
  "rules=cyclic&controls=hand&panel=check",
];

/** On a phone a result scrolls into view, and axe-core takes a control that is half under the board for a small one. */
const scrollToTop = (tower) => tower.element.locator(".app").evaluate((app) => app.scrollTo(0, 0));

for (const [name, device] of Object.entries({ "light laptop": {}, "dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test.describe(name, () => {
    test.use(device);

    for (const query of VIEWS) {
      test(`axe-core passes ?${query}`, async ({ open, page }) => {
        await open(query);
        await expectAccessible(page);
      });
    }

    test("axe-core passes a class, and a verdict in doubt", async ({ open, page }) => {
      const tower = await open("panel=check&speed=8");
      await pick(tower, CLASS);
      await expect(headline(tower)).toContainText("of 30");
      await row(tower, "faulty-0").click();
      await expect(tower.status).toHaveText(/breaks a rule/);
      await scrollToTop(tower);
      await expectAccessible(page);
      await checkText(tower, solution(1));
      await expect(tower.status).toHaveText(/ends here/);
      await scrollToTop(tower);
      await expectAccessible(page);
    });

    test("axe-core passes a checked list and both dialogs", async ({ open, page }) => {
      const tower = await open("panel=check");
      await tower.button("A faulty program").click();
      await expect(tower.status).toHaveText(/breaks a rule/);
      await scrollToTop(tower);
      await expectAccessible(page);
      for (const dialog of ["Puzzle", "Share"]) {
        await tower.button(dialog).click();
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press("Escape");
        await expect(tower.button(dialog)).toBeFocused();
      }
    });
  });
}

test("a screen reader gets the position from the pegs and the moves from the status", async ({ open }) => {
  const tower = await open("panel=none");
  await tower.button("Step forward").click();
  await expect(tower.status).toHaveText("Disk 1 from A to C.");
  await expect(tower.peg("A")).toHaveAccessibleName("Peg A: disks 3, 2, bottom to top");
  await expect(tower.peg("B")).toHaveAccessibleName("Peg B: empty");
  await expect(tower.peg("C")).toHaveAccessibleName("Peg C, goal peg: disk 1");
});

for (const [width, height] of [
  [320, 568],
  [740, 360],
  [3840, 2160],
]) {
  test(`nothing sticks out sideways at ${width} by ${height}`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    for (const query of [...VIEWS, "disks=64&rules=adjacent&move=1000000000000000000000000000000&panel=moves"]) {
      const tower = await open(query);
      const overflow = await tower.element.evaluate(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll(".app, .panel")].map((box) => box.scrollWidth - box.clientWidth),
      );
      expect(Math.max(...overflow), query).toBe(0);
    }
  });
}

test("the canvas has a pixel for each device pixel", async ({ browser, site }) => {
  const page = await browser.newPage({ deviceScaleFactor: 2.625 });
  await page.goto(site.page());
  const ratio = () => page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth);
  await expect.poll(ratio).toBeCloseTo(2.625, 2);
  await page.close();
});

test("the canvas follows the colour scheme, forced colours and the host's own colours", async ({ open, page }) => {
  const tower = await open();
  const has = (colour) =>
    expect.poll(() =>
      tower.element.locator("canvas").evaluate((canvas, [red, green, blue]) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.some(
          (_, at) =>
            at % 4 === 0 && data[at] === red && data[at + 1] === green && data[at + 2] === blue && data[at + 3] === 255,
        );
      }, colour),
    );
  await has([0xa8, 0x8e, 0x6a]).toBe(true);
  await page.emulateMedia({ colorScheme: "dark" });
  await has([0xa8, 0x8e, 0x6a]).toBe(false);
  await tower.element.evaluate((element) => element.style.setProperty("--hanoi-disk-2", "rgb(1 2 3)"));
  await has([1, 2, 3]).toBe(true);
  await page.emulateMedia({ forcedColors: "active" });
  await has([0xf5, 0xb9, 0x42]).toBe(false);
  await has([255, 255, 255]).toBe(true);
});
