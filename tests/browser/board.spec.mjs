import AxeBuilder from "@axe-core/playwright";
import { expect, frames, PHONE, test, touchscreen } from "./support.mjs";

// The picture of the goal is so small that only dense pixels show its exact colours.
test.use({ deviceScaleFactor: 2 });

const ONE_FROM_A_WIN = "played=AC.AB.CB.AC.BA.BC";
const SCRAMBLED = "disks=5&goal=2/5,3/4,1";

/** Notes each picture of the board from now on: where each label is, and how many shapes and shadows it has. */
async function film(page) {
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const note = (name, write) => {
      const act = prototype[name];
      prototype[name] = function (...values) {
        write(window.pictures.at(-1), values, this);
        act.apply(this, values);
      };
    };
    window.pictures = [];
    note("clearRect", () => window.pictures.push({ labels: {}, shapes: 0, shadows: 0 }));
    note("fillText", (picture, [text, x, y]) => Object.assign(picture.labels, { [text]: { x, y } }));
    note("roundRect", (picture) => picture.shapes++);
    note("fill", (picture, _, context) => context.shadowBlur && picture.shadows++);
  });
  /** Gives the pictures since it was last called, once the board has come to rest. */
  return async () => {
    const count = () => page.evaluate(() => window.pictures.length);
    for (let before; before !== (await count()); await frames(page, 5)) before = await count();
    return page.evaluate(() => window.pictures.splice(0));
  };
}

/** How often a series of numbers changes direction. */
function turns(values) {
  const steps = values.slice(1).map((value, index) => Math.sign(Math.round((value - values[index]) * 100)));
  return steps.filter(Boolean).filter((step, index, all) => index > 0 && step !== all[index - 1]).length;
}

const hasConfetti = (pictures) => pictures.some(({ shapes }) => shapes > pictures.at(-1).shapes + 10);

test("a lifted disk casts a shadow, and a dropped one settles", async ({ open, page }) => {
  const tower = await open();
  const pictures = await film(page);
  await tower.carry("A", "B");
  expect((await pictures()).at(-1).shadows).toBe(1);
  await page.mouse.up();
  const landing = await pictures();
  expect(turns(landing.map(({ labels }) => labels[1].y))).toBe(2);
  expect(landing.at(-1).shadows).toBe(0);
});

test("a refused disk shakes, and one that is put back does not", async ({ open, page }) => {
  const tower = await open("played=AC");
  const pictures = await film(page);
  const shakes = async (keys) => {
    await tower.keys(keys);
    return turns((await pictures()).map(({ labels }) => labels[2].x));
  };
  expect(await shakes("AC")).toBeGreaterThan(1);
  expect(await shakes("AA")).toBe(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await shakes("AC")).toBe(0);
});

test("only play that arrives at a win is celebrated, and not with reduced motion", async ({ open, page }) => {
  const tower = await open(ONE_FROM_A_WIN);
  const pictures = await film(page);
  await tower.keys("AC");
  expect(hasConfetti(await pictures())).toBe(true);
  await tower.call("seek", 6);
  await tower.call("seek", 7);
  expect(hasConfetti(await pictures())).toBe(false);
  await tower.call("seek", 6);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tower.keys("AC");
  expect(hasConfetti(await pictures())).toBe(false);
});

test("the goal stays named on its peg when the pegs have roles", async ({ open, page }) => {
  const tower = await open("disks=4&panel=recursion&assisted=1&move=6");
  await expect(tower.peg("C")).toHaveText("C source · goal");
  await expect(tower.peg("C")).toHaveAccessibleName("Peg C, source, goal peg: empty");
  const board = { fromShadowDom: ["hanoi-tower", ".board"] };
  const { violations } = await new AxeBuilder({ page }).include(board).withTags(["wcag21a", "wcag2aa"]).analyze();
  expect(violations).toEqual([]);
});

test("the names lie on a dark base whatever the pegs' colour, also when the canvas is stretched", async ({ embed }) => {
  const tower = await embed('<hanoi-tower style="--hanoi-peg: white"></hanoi-tower>');
  const behindName = await tower.element.locator(".pegs").evaluate((pegs) => {
    // Printing changes the size like this, with no chance to draw again.
    pegs.style.cssText += "flex: none; height: 700px";
    const canvas = pegs.querySelector("canvas");
    const [box, name] = [canvas, pegs.querySelector(".name b")].map((each) => each.getBoundingClientRect());
    const y = ((name.y + name.height / 2 - box.y) / box.height) * canvas.height;
    return [...canvas.getContext("2d").getImageData(canvas.width / 6, y, 1, 1).data];
  });
  expect(behindName).toEqual([115, 115, 115, 255]);
});

for (const [name, viewport] of Object.entries({ tall: PHONE.viewport, low: { width: 844, height: 390 } })) {
  test(`a scrambled goal has a picture of its own, clear of the pegs, on a ${name} screen`, async ({ open, page }) => {
    await page.setViewportSize(viewport);
    const tower = await open(SCRAMBLED);
    const boxes = () =>
      Promise.all([".pegs", ".goal-picture"].map((part) => tower.element.locator(part).boundingBox()));
    const [pegs, goal] = await boxes();
    expect(goal.y + goal.height <= pegs.y + 0.5 || goal.x >= pegs.x + pegs.width).toBe(true);
    await expect.poll(() => tower.drawn(".goal-picture canvas")).toEqual([[2], [5, 3], [4, 1]]);
    await tower.drag("AC");
    await tower.expectTowers("5,4,3,2//1");
    expect(await boxes()).toEqual([pegs, goal]);
    await tower.set({ pegs: "4", goal: "2/5/4,1/3" });
    await expect.poll(() => tower.drawn(".goal-picture canvas")).toEqual([[2], [5], [4, 1], [3]]);
    await tower.set({ goal: "B" });
    await expect(tower.element.locator(".goal-picture")).toHaveCount(0);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a disk that a tap has lifted", async ({ embed, page }) => {
    const tower = await embed('<hanoi-tower disks="3"></hanoi-tower><div style="height:2000px"></div>');
    const pictures = await film(page);
    await tower.peg("A").tap();
    const { x, y } = (await pictures()).at(-1).labels[1];
    const canvas = await tower.element.locator("canvas").boundingBox();
    const disk = { x: canvas.x + x, y: canvas.y + y - 5 };
    await (await touchscreen(page)).swipe(disk, await tower.centre(tower.peg("B")));
    await tower.expectTowers("3,2/1/");
  });
});
