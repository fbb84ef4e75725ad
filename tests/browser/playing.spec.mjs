import { expect, frames, PHONE, SHORTEST_3, test, touchscreen } from "./support.mjs";

test("a first visit shows the start and the rule, and dragging wins unaided", async ({ open }) => {
  const tower = await open();
  await tower.expectTowers("3,2,1//");
  await expect(tower.status).toHaveText(/Move the tower to C.*Drag one disk.*Never put a larger disk/);
  await tower.drag(SHORTEST_3);
  await tower.expectTowers("//3,2,1");
  await expect(tower.status).toHaveText("Solved in 7 moves. That is the fewest possible. Played with no help.");
  expect(await tower.events("solved")).toEqual([{ moves: 7n, best: 7n, assisted: false }]);
  expect((await tower.events("move")).map(({ disk }) => disk)).toEqual([1, 2, 1, 3, 1, 2, 1]);
});

test("a detour and a hint are counted, and Solve goes on from where the player got to", async ({ open }) => {
  const tower = await open("speed=8");
  await tower.drag("AB");
  await tower.button("Hint").click();
  await expect(tower.readout).toHaveText(/Move 1\s+of 8\s+1 wasted move · 7 to go/);
  await expect(tower.status).toHaveText(/^Hint: Disk 1 from B to C./);
  await tower.button("Solve").click();
  await expect(tower.status).toHaveText(
    "Solved in 8 moves. That is 1 more than the fewest possible. Played with help.",
  );
  expect((await tower.events("move"))[1]).toEqual({ disk: 1, from: 1, to: 2 });
});

test("a held disk marks the pegs that can take it, and an illegal drop goes back and says why", async ({
  open,
  page,
}) => {
  const tower = await open("played=AC");
  await tower.carry("A", "C");
  await expect(tower.status).toHaveText("Holding disk 2. Drop it on B.");
  await expect(tower.element.locator("[data-can-take]")).toHaveAccessibleName(/^Peg B/);
  expect(await tower.drawn()).toEqual([[3], [], [1]]);
  await page.mouse.up();
  await expect(tower.status).toHaveText("Disk 2 cannot go on C: it is larger than disk 1.");
  await tower.expectTowers("3,2//1");
  await tower.drag("BC");
  await expect(tower.status).toHaveText("Peg B has no disk to move.");
});

test("clicks lift and drop, and a second click on the same peg puts the disk back", async ({ open }) => {
  const tower = await open();
  for (const peg of "AAAB") await tower.peg(peg).click();
  await tower.expectTowers("3,2/1/");
});

test("the keyboard alone plays: digits in any layout, arrows, Enter, Escape, undo and redo", async ({ open, page }) => {
  const tower = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await tower.call("focus");
  await press("Digit1", "Numpad3");
  await tower.expectTowers("3,2//1");
  await press("ArrowRight", "Enter", "ArrowRight", "Escape");
  await tower.expectTowers("3,2//1");
  await press("ArrowLeft", "Space", "ArrowRight", "Enter");
  await tower.expectTowers("3/2/1");
  // On a French keyboard the top row types " and é.
  const session = await page.context().newCDPSession(page);
  for (const [code, key] of [
    ["Digit3", '"'],
    ["Digit2", "é"],
  ])
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
  await tower.expectTowers("3/2,1/");
  await press("Control+z", "Control+z");
  await tower.expectTowers("3,2//1");
  await press("Control+y", "Control+Shift+z", "Control+y");
  expect(await tower.options()).toEqual({ disks: "3", played: "AC.AB.CB", panel: "none" });
});

test("a pen drags", async ({ open, page }) => {
  const tower = await open();
  const session = await page.context().newCDPSession(page);
  for (const [type, peg] of [
    ["mousePressed", "A"],
    ["mouseMoved", "B"],
    ["mouseReleased", "B"],
  ]) {
    const point = await tower.centre(tower.peg(peg));
    await session.send("Input.dispatchMouseEvent", {
      type,
      ...point,
      button: "left",
      buttons: 1,
      clickCount: 1,
      pointerType: "pen",
    });
  }
  await tower.expectTowers("3,2/1/");
});

test("a disk released outside the canvas or the window comes down", async ({ open, page }) => {
  const tower = await open();
  for (const [x, y] of [
    [1190, 400],
    [-40, -40],
  ]) {
    await tower.carry("A", "B");
    await page.mouse.move(x, y);
    await page.mouse.up();
    await tower.expectTowers("3,2,1//");
  }
});

test("grabbing a disk while another is still returning leaves both in order", async ({ open, page }) => {
  const tower = await open("played=AC");
  await tower.drag("AC CB");
  await tower.expectTowers("3,2/1/");
  await tower.carry("A", "C");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await tower.expectTowers("3,2/1/");
});

test("reset or a new disk count is safe in mid-flight and with a disk held", async ({ open, page }) => {
  const tower = await open("speed=0.5");
  await tower.button("Solve").click();
  await expect.poll(tower.made).toBe(1n);
  await tower.button("Reset").click();
  await frames(page);
  expect(await tower.drawn()).toEqual([[3, 2, 1], [], []]);
  await tower.button("Solve").click();
  await tower.button("More disks").click();
  await tower.expectTowers("4,3,2,1//");
  await expect(tower.button("Solve")).toBeVisible();
  await tower.carry("A", "B");
  await tower.set({ disks: "2" });
  await tower.moveMouseTo("C");
  await page.mouse.up();
  await tower.expectTowers("2,1//");
  await tower.peg("A").click();
  await tower.button("Reset").click();
  await tower.expectTowers("2,1//");
});

test("no control loses the focus on a move, or at an end of the timeline", async ({ open, page }) => {
  const tower = await open("disks=2&speed=8&panel=recursion");
  for (const name of ["Step forward", "Step back", "Step into"]) {
    await tower.button(name).focus();
    for (let press = 0; press < 5; press++) await page.keyboard.press("Enter");
    await expect(tower.button(name)).toBeFocused();
  }
  await tower.button("Solve").press("Enter");
  await expect(tower.status).toHaveText(/Solved/);
  await expect(tower.button("Replay")).toBeFocused();
});

test("Solve drops the record ahead, and keeps the focus", async ({ open }) => {
  const tower = await open("played=AC.CB.BA&move=1&speed=8");
  await tower.button("Solve").press("Enter");
  await expect(tower.status).toHaveText(/Solved in 7 moves/);
  await expect(tower.button("Replay")).toBeFocused();
});

test.describe("by finger", () => {
  test.use(PHONE);
  const TALL = '<hanoi-tower disks="3"></hanoi-tower><div style="height:2000px"></div>';
  const grab = (tower, peg) => tower.centre(tower.peg(peg).locator(".grab"));

  test("a drag moves the disk and not the page, and a swipe elsewhere scrolls", async ({ embed, page }) => {
    const tower = await embed(TALL);
    const { swipe } = await touchscreen(page);
    const target = await tower.centre(tower.peg("C"));
    await swipe(await grab(tower, "A"), { x: target.x, y: target.y - 90 });
    await tower.expectTowers("3,2//1");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const box = await tower.peg("C").locator(".grab").boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    const empty = await tower.centre(tower.peg("B"));
    await swipe(empty, { x: empty.x, y: empty.y - 150 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await tower.expectTowers("3,2//1");
  });

  test("taps lift and drop, also straight after a drag", async ({ embed, page }) => {
    const tower = await embed(TALL);
    await (await touchscreen(page)).swipe(await grab(tower, "A"), await tower.centre(tower.peg("C")));
    for (const peg of "AB") await tower.peg(peg).tap();
    await tower.expectTowers("3/2/1");
  });

  test("a cancelled touch puts the disk back, and a second finger changes nothing", async ({ embed, page }) => {
    const tower = await embed(TALL.replace('disks="3"', 'played="AC"'));
    const { send, slide } = await touchscreen(page);
    const [from, to] = [
      { ...(await grab(tower, "A")), id: 0 },
      { ...(await tower.centre(tower.peg("B"))), id: 0 },
    ];
    await send("Start", from);
    await slide(from, to);
    await expect(tower.status).toHaveText(/Holding disk 2/);
    await send("Cancel");
    await tower.expectTowers("3,2//1");

    const second = { ...(await grab(tower, "C")), id: 1 };
    await send("Start", from);
    await slide(from, to);
    await send("Start", to, second);
    await slide(second, from, to);
    await send("End", { ...from, id: 1 });
    await expect(tower.status).toHaveText(/Holding disk 2/);
    await send("End");
    await tower.expectTowers("3/2/1");
  });
});

test("the listed keys work while nothing has the focus, and a repeated refusal is announced again", async ({
  open,
  page,
}) => {
  const tower = await open("played=AC");
  const pressOnBody = async (key) => {
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press(key);
  };
  await pressOnBody("Enter");
  await expect(tower.status).toHaveText(/Holding disk 2/);
  await pressOnBody("Escape");
  await pressOnBody("Control+z");
  await tower.expectTowers("3,2,1//");
  await pressOnBody("ArrowRight");
  await page.keyboard.press("Enter");
  const first = await tower.status.locator("span").elementHandle();
  await page.keyboard.press("Enter");
  await expect(tower.status).toHaveText("Peg B has no disk to move.");
  expect(await first.evaluate((said) => said.isConnected)).toBe(false);
});
