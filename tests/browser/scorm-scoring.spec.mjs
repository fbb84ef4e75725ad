import { DATA, SCORE, test } from "./scorm-support.mjs";
import { expect, expectAccessible, frames, SHORTEST_3 } from "./support.mjs";

const WON = "played=AC.AB.CB.AC.BA.BC.AC";
const WATCH = 'disks="3" controls="watch" panel="none"';

for (const [way, attributes, act] of [
  ["the scrubber", WATCH, (tower) => tower.element.getByRole("slider").first().press("End")],
  [
    "Go to move",
    'disks="64" controls="watch" panel="none"',
    async (tower) => {
      const field = tower.element.getByRole("textbox", { name: "Go to move" });
      await field.fill(String(2n ** 64n - 1n));
      await field.press("Enter");
    },
  ],
  [
    "the debugger",
    'disks="1" controls="watch" panel="recursion"',
    (tower) => tower.element.getByRole("button", { name: "Step over" }).click(),
  ],
  ["skipping playback", 'disks="20" pegs="4" goal="B" controls="none" speed="1e9" autoplay', () => {}],
]) {
  test(`watching earns 100 when ${way} reaches the end`, async ({ visit }) => {
    const course = await visit({ attributes });
    await act(course.tower);
    await expect.poll(course.grade).toEqual(["completed", "100"]);
    await expect(course.status).toHaveText("Score: 100 of 100. Recorded.");
  });
}

test("watching earns nothing before the end", async ({ visit }) => {
  const course = await visit({ attributes: WATCH });
  await course.tower.call("seek", 6);
  await expect(course.status).toHaveText("No score yet. Watch to the end to earn one.");
  await course.leave();
  expect(await course.grade()).toEqual(["incomplete", undefined]);
});

for (const [data, score] of [
  [`v=1&disks=3&${WON}`, "100"],
  ["v=1&disks=3&start=//3,2,1&earlier=14", "50"],
  [`v=1&disks=3&${WON}&assisted=1`, undefined],
  ["v=1&disks=3&best=101", undefined],
  ["v=1&disks=3&start=C&goal=B&earlier=14", undefined],
]) {
  test(`the saved game ${data} scores ${score} with no further move`, async ({ visit }) => {
    const course = await visit({ stored: { [DATA]: data } });
    await expect(course.status).toContainText(score ? `${score} of 100. Recorded.` : "No score yet");
    expect((await course.leave())[SCORE]).toBe(score);
  });
}

test("a seek to the end of an unaided record is a win", async ({ visit }) => {
  const course = await visit({ stored: { [DATA]: `v=1&disks=3&${WON}&move=2` } });
  await course.tower.call("seek", 7);
  await expect.poll(course.grade).toEqual(["completed", "100"]);
});

test("a package is scored however its options are spelt", async ({ visit }) => {
  const course = await visit({ attributes: 'pegs="3" start="2,1//" goal="b" controls="hand"' });
  await course.tower.keys("AC AB CB");
  await expect.poll(course.grade).toEqual(["completed", "100"]);
});

test("Reset does not clear the help in moves that were too many to store", async ({ visit }) => {
  const first = await visit({ stored: { [DATA]: "v=1&disks=3&start=1//3,2&assisted=1&earlier=13" } });
  await first.tower.keys("AB");
  await first.tower.button("Reset").click();
  await first.tower.keys("AC");
  await expect(first.notice).toContainText("Start over, and solve it on your own");
  const second = await visit({ stored: await first.leave() });
  expect((await second.leave())[SCORE]).toBeUndefined();
});

test("Back to my game undoes Start over, with the earlier moves, and keeps the newer game too", async ({ visit }) => {
  const course = await visit({ stored: { [DATA]: "v=1&disks=3&start=1//3,2&played=AB&earlier=12" } });
  await course.choose("Start over");
  await course.tower.expectTowers("3,2,1//");
  await course.tower.keys("AC");
  await course.choose("Back to my game");
  await course.tower.expectTowers("/1/3,2");
  await course.tower.keys("BC");
  await expect.poll(course.grade).toEqual(["completed", "50"]);
  await course.choose("Back to my other game");
  await course.tower.expectTowers("3,2//1");
});

test("Start over drops earlier moves that led back to the start", async ({ visit }) => {
  const course = await visit({ stored: { [DATA]: "v=1&disks=3&start=3,2,1//&earlier=2000" } });
  await course.choose("Start over");
  await course.hide();
  expect((await course.stored())[DATA]).toBe("v=1&disks=3");
  await course.choose("Back to my game");
  expect((await course.leave())[DATA]).toBe("v=1&disks=3&earlier=2000");
});

test("the notice of another puzzle goes when the set one is back", async ({ visit }) => {
  const course = await visit({ attributes: 'disks="3" panel="none"' });
  await course.tower.button("More disks").click();
  await expect(course.notice).toContainText("not the puzzle that was set");
  await course.tower.button("Fewer disks").click();
  await expect(course.notice).toHaveCount(0);
});

test("on a small phone the line fits its words, and never moves the board", async ({ visit, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ colorScheme: "dark" });
  const course = await visit({ faults: { LMSInitialize: "refuse" }, stored: { [SCORE]: "100" } });
  const box = await course.tower.element.boundingBox();
  const expectLine = async (text) => {
    await expect(course.line).toContainText(text);
    await frames(page);
    expect(await course.tower.element.boundingBox()).toEqual(box);
    const cut = (all) => all.filter((one) => one.scrollHeight > one.clientHeight).map((one) => one.textContent);
    expect(await course.line.locator("p").evaluateAll(cut)).toEqual([]);
  };
  await expectLine("not recording");
  await course.tower.keys(`AB BA AB BC${SHORTEST_3.slice(2)}`);
  await expectLine("Score: 70 of 100. The course is not recording.");
  await course.setFaults({ [`LMSSetValue ${DATA}`]: "refuse" });
  await course.retry.click();
  await expectLine("Moves not saved");
  await expectAccessible(page);
  await course.setFaults({});
  await course.retry.click();
  await expect(course.retry).toHaveCount(0);
  await expectLine("This game: 70. Best: 100. Recorded.");
  await expect(course.tower.element.getByRole("status")).toHaveCount(1);
});
