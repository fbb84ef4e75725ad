import { checkText, headline, solution } from "./check-support.mjs";
import { expect, expectAccessible, PHONE, SHORTEST_3, test } from "./support.mjs";

const PLAYED = "AC.AB.CA.AB.AC.BA.BC.AC";
const back = (tower) => tower.button("Back to my game");

const REPLACERS = {
  Reset: (tower) => tower.button("Reset").click(),
  "two more disks": async (tower) => {
    for (const _ of [1, 2]) await tower.button("More disks").click();
  },
  "the dialog": async (tower) => {
    await tower.button("Puzzle").click();
    await tower.button("Start puzzle").click();
  },
  "two samples and a paste": async (tower) => {
    for (const name of ["Code", "Check"]) await tower.tab(name).click();
    for (const name of ["A correct program", "A faulty program"]) {
      await tower.button(name).click();
      await expect(tower.panel.locator(".source")).toContainText(name);
    }
    await checkText(tower, solution(4));
    await expect(headline(tower)).toContainText("4");
  },
  "Step over": async (tower) => {
    for (const _ of [1, 2, 3]) await tower.button("Step over").click();
  },
  "the call tree": (tower) => tower.element.locator(".bars [role=option]").last().click(),
  "the Map": async (tower) => {
    await tower.tab("Map").click();
    const { x, y } = await tower.centre(tower.panel.locator("svg .neighbour").last());
    await tower.page.mouse.click(x, y);
  },
  Solve: (tower) => tower.button("Solve").click(),
};

for (const [name, replace] of Object.entries(REPLACERS)) {
  test(`after ${name}, one press brings the game back`, async ({ open }) => {
    const tower = await open(`played=${PLAYED}&move=2&assisted=1&panel=recursion`);
    await expect(back(tower)).toHaveCount(0);
    await replace(tower);
    expect((await tower.options()).played).not.toBe(PLAYED);
    await back(tower).click();
    expect(await tower.options()).toMatchObject({ disks: "3", played: PLAYED });
    await expect(tower.button("Solve")).toBeVisible();
  });
}

test("a custom puzzle comes back, and undo with another move offers nothing", async ({ open }) => {
  const tower = await open("start=3,1/2/");
  await tower.button("Fewer disks").click();
  await back(tower).press("Enter");
  await tower.expectTowers("3,1/2/");
  await expect(tower.peg("A")).toBeFocused();
  await tower.keys("AC");
  await tower.button("Step back").click();
  await tower.keys("AB");
  await expect(back(tower)).toHaveCount(0);
});

test("an unaided win stays so when the solution is shown", async ({ open }) => {
  const tower = await open("panel=recursion");
  await tower.keys(SHORTEST_3);
  await tower.button("Show the solution").click();
  await expect(tower.element.locator(".bars")).toBeVisible();
  await tower.call("seek", 7);
  await expect(tower.status).toContainText("with no help");
  expect((await tower.options()).assisted).toBeUndefined();
});

test("autoplay opens at the end if the options say so, and else replays a finished record", async ({ open }) => {
  const atEnd = await open("disks=3&move=7&autoplay=1");
  await atEnd.expectTowers("//3,2,1");
  await expect(atEnd.button("Replay")).toBeVisible();
  const replaying = await open(`played=${SHORTEST_3.replaceAll(" ", ".")}&autoplay=1&speed=0.25`);
  expect(await replaying.made()).toBe(0n);
  await expect(replaying.button("Pause")).toBeVisible();
});

for (const width of [320, 390]) {
  test.describe(`on a phone ${width} wide`, () => {
    test.use({ ...PHONE, viewport: { width, height: 664 } });

    test("the offer comes and goes without moving the board", async ({ open, page }) => {
      const tower = await open("played=AB.AC");
      const board = await tower.peg("A").boundingBox();
      await tower.button("Reset").tap();
      for (const letter of "AB") await tower.peg(letter).tap();
      await tower.button("Step back").tap();
      await expect(back(tower)).toBeInViewport({ ratio: 1 });
      await expect(tower.button("Replay")).toBeInViewport({ ratio: 1 });
      expect(await tower.peg("A").boundingBox()).toEqual(board);
      await expectAccessible(page);
    });
  });
}
