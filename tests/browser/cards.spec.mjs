// The Recursion panel's cards, and the call tree's labels and keys.
import { expect, expectAccessible, PHONE, test } from "./support.mjs";

const cards = (tower) => tower.panel.getByRole("button", { name: /n=/ });
const bars = (tower) => tower.element.getByRole("listbox", { name: /Call tree/ });
const markedLine = (tower) => tower.panel.locator("pre [aria-current]");

test("a chosen card says its task and gives the pegs their roles, until the next step", async ({ open, page }) => {
  const tower = await open("panel=recursion&disks=4&move=6");
  await tower.button("Hint").click();
  await cards(tower).first().press("Enter");
  await expect(tower.panel).toContainText("This call must move 4 disks from A to C. It makes 15 moves.");
  await expect(tower.peg("C")).toHaveAccessibleName(/target/);
  await expect(tower.status).toHaveText("The board marks the call that you chose.");
  await expectAccessible(page);
  await tower.button("Step into").click();
  await expect(tower.panel).not.toContainText("This call must move");
  await expect(tower.peg("C")).toHaveAccessibleName(/spare/);
});

test("choosing a card leaves a replay paused, and its message goes with the panel", async ({ open }) => {
  const tower = await open("panel=recursion&played=AC.AB.CB&move=1&assisted=1&speed=0.25");
  await tower.button("Replay").click();
  await tower.button("Pause").click();
  await cards(tower).first().click();
  await expect(tower.status).toContainText("the call that you chose");
  await expect(tower.element.locator(".play")).toHaveText("Replay");
  await tower.button("Close panel").click();
  await expect(tower.status).toContainText(/disk/i);
});

test("the step buttons stay put, and the panel never repeats the status", async ({ open }) => {
  const tower = await open("panel=recursion&disks=6");
  const place = await tower.button("Step into").boundingBox();
  for (let step = 0; step < 9; step++) {
    await tower.button("Step into").click();
    expect(await tower.button("Step into").boundingBox()).toEqual(place);
    await expect(tower.panel).not.toContainText(await tower.status.innerText());
  }
});

test("a deep stack unfolds, and keeps the running line in view", async ({ open }) => {
  const tower = await open("panel=recursion&disks=64&move=1");
  await tower.button("Show 60 more calls").press("Enter");
  await expect(cards(tower)).toHaveCount(64);
  await expect(tower.button("Show fewer calls")).toBeFocused();
  await tower.button("Step into").click();
  await expect(markedLine(tower)).toBeInViewport({ ratio: 0.9 });
});

test("another base or language stays in the same call, and its address reopens there", async ({ open, page }) => {
  // Python has just called for no disks, from the call that moved disk 1.
  for (const [menu, option, inAddress] of [
    ["Language", "C", /code=c/],
    ["Base case", "Stop at 1 disk", /base=1/],
  ]) {
    const tower = await open("panel=recursion&move=1&step=1");
    await tower.panel.getByLabel(menu).selectOption({ label: option });
    await expect(page).toHaveURL(inAddress);
    await page.reload();
    await expect(cards(tower).last()).toHaveText("n=1 source=A target=C spare=B");
    await expect(markedLine(tower)).toHaveText(/move\(1/);
    await expect(tower.alert).toHaveCount(0);
  }
});

test("each row of the tree adds up, in bars that a finger can hit", async ({ open }) => {
  const tower = await open("panel=recursion&disks=5&assisted=1");
  const options = bars(tower).getByRole("option");
  await expect(options.first()).toHaveAttribute("data-label", "5 disks A→C · 31 moves");
  await expect(options.last()).toHaveAttribute("data-label", /1$/);
  await expect(bars(tower).getByText("+1")).toHaveCount(15);
  const [left, plus, right] = await Promise.all(
    [options.nth(1), bars(tower).getByText("+1").first(), options.nth(16)].map((each) => each.boundingBox()),
  );
  expect([plus.x, plus.x + plus.width, plus.y]).toEqual(
    [left.x + left.width, right.x, left.y].map((value) => expect.closeTo(value, 0)),
  );
  expect(left.height).toBeGreaterThanOrEqual(24);
});

test("Left and Right leave a zoomed tree, and each call has its own id", async ({ open }) => {
  const tower = await open("panel=recursion&disks=7&assisted=1");
  const ids = new Set();
  for (const [key, made] of [
    ["Down", 0n],
    ["Down", 0n],
    ["Right", 64n],
    ["Down", 64n],
    ["Right", 96n],
    ["Left", 64n],
    ["Left", 32n],
  ]) {
    await bars(tower).press(`Arrow${key}`);
    expect(await tower.made()).toBe(made);
    ids.add(await bars(tower).getAttribute("aria-activedescendant"));
  }
  expect(ids.size).toBe(6);
  await expect(bars(tower)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("the current call is within 230 pixels of the step buttons, and nothing scrolls sideways", async ({ open }) => {
    for (const query of ["disks=64", "code=smalltalk&base=1", "code=rust", "rules=cyclic&base=1", "disks=9&pegs=8"]) {
      const tower = await open(`panel=recursion&move=5&${query}`);
      const buttons = await tower.panel.locator(".strides").boundingBox();
      for (const part of [cards(tower).last(), markedLine(tower).last()]) {
        const { y, height } = await part.boundingBox();
        expect(y, query).toBeGreaterThan(buttons.y + buttons.height);
        expect(y + height, query).toBeLessThan(buttons.y + buttons.height + 230);
      }
      const overflow = (boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth);
      expect(await tower.panel.locator(".stack, pre").evaluateAll(overflow), query).toEqual([0, 0]);
    }
  });
});
