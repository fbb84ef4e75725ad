import { DATA, SCORE, STATUS, test } from "./scorm-support.mjs";
import { expect, frames, SHORTEST_3 } from "./support.mjs";

const RECORDED = "Score: 100 of 100. Recorded.";
const NOT_RECORDED = "Score: 100 of 100. Not recorded yet.";
const COMPLETED = ["completed", "100"];
const SCORE_REFUSED = { [`LMSSetValue ${SCORE}`]: "refuse" };

for (const faults of [{ LMSInitialize: "refuse" }, { LMSInitialize: "throw" }, { LMSGetValue: "throw" }]) {
  test(`with ${JSON.stringify(faults)} an alert stands, the options hold, and a retry records`, async ({ visit }) => {
    const { tower, frame, line, alert, status, retry, ...course } = await visit({
      faults,
      query: "controls=full&disks=1",
    });
    await expect(alert).toContainText("The course is not recording");
    await expect(line.getByRole("button")).toHaveText(["Send again"]);
    expect(await tower.options()).toMatchObject({ controls: "hand", disks: "3" });
    await expect(frame.getByRole("button", { name: "Share" })).toHaveCount(0);
    await tower.keys(SHORTEST_3);
    await expect(alert).toHaveText("Score: 100 of 100. The course is not recording.");
    expect(await course.calls("LMSSetValue")).toEqual([]);
    await course.setFaults({});
    await retry.click();
    await expect(status).toHaveText(RECORDED);
    expect(await course.grade()).toEqual(COMPLETED);
    await expect(tower.peg("A")).toBeFocused();
  });
}

test("a course system that answers late gives back the saved game, and no game is lost", async ({ visit, page }) => {
  await page.clock.install();
  const course = { faults: { LMSInitialize: "refuse" }, stored: { [DATA]: "v=1&disks=3&played=AC.AB" } };
  const idle = await visit(course);
  await idle.setFaults({});
  await page.clock.fastForward(30_000);
  await idle.tower.expectTowers("3/2/1");

  const busy = await visit(course);
  await busy.tower.keys("AB");
  await busy.setFaults({});
  await busy.retry.click();
  await busy.choose("Open saved game");
  await busy.tower.expectTowers("3/2/1");
  await busy.choose("Back to my other game");
  await busy.tower.expectTowers("3,2/1/");
});

test("a reloaded frame takes over a session that is still running, and commits its score", async ({ visit, page }) => {
  const course = await visit({ faults: { LMSCommit: "refuse", LMSFinish: "throw" } });
  await course.tower.keys(SHORTEST_3);
  await expect(course.alert).toHaveText(NOT_RECORDED);
  await course.reload();
  await expect(course.alert).toHaveText(NOT_RECORDED);
  await course.setFaults({});
  await course.retry.click();
  await expect.poll(course.grade).toEqual(COMPLETED);
  expect(await page.evaluate(() => API.LMSInitialize(""))).toBe("false");
});

test("a reloaded frame alerts if the course system has finished for good", async ({ visit }) => {
  const course = await visit({ isOneShot: true });
  await course.reload();
  await expect(course.alert).toContainText("The course is not recording");
});

test("after a reload of the frame, scorm-again still posts the score", async ({ visit, page, site }) => {
  const address = site.add('{ "result": true, "errorCode": 0 }', { extension: ".json" });
  const course = await visit({
    head: `<script src="/node_modules/scorm-again/dist/scorm12.js"></script>
      <script>API = new Scorm12API({ logLevel: 5, lmsCommitUrl: "${address}" })</script>`,
  });
  await course.tower.keys("AC");
  await course.reload();
  expect(await page.evaluate(() => API.isTerminated())).toBe(true);
  const posted = page.waitForRequest((request) => request.postData()?.includes('"raw":"100"'), { timeout: 10_000 });
  await course.tower.keys(SHORTEST_3.slice(3));
  await posted;
  await expect(course.status).toHaveText(RECORDED);
});

for (const [occasion, faults, act] of [
  ["the next save", SCORE_REFUSED, ({ tower }) => tower.button("Reset").click()],
  ["the next save, after a refused commit", { LMSCommit: "refuse" }, ({ tower }) => tower.button("Reset").click()],
  ["the clock", { LMSCommit: "throw" }, ({ page }) => page.clock.fastForward(30_000)],
  ["hiding", { LMSSetValue: "throw" }, (course) => course.hide()],
  ["the exit", { [`LMSSetValue ${STATUS}`]: "refuse" }, (course) => course.leave()],
]) {
  test(`a refused score goes again with ${occasion}`, async ({ visit, page }) => {
    await page.clock.install();
    const course = await visit({ faults });
    await course.tower.keys(SHORTEST_3);
    await expect(course.alert).toHaveText(NOT_RECORDED);
    expect(await course.grade()).not.toEqual(COMPLETED);
    await course.setFaults({});
    await act(course);
    await expect.poll(course.grade).toEqual(COMPLETED);
  });
}

test("a refused score outlives Reset and the exit, and goes with the resume", async ({ visit }) => {
  const first = await visit({ faults: SCORE_REFUSED });
  await first.tower.keys(`AB BA AB BC${SHORTEST_3.slice(2)}`);
  await first.tower.button("Reset").click();
  const stored = await first.leave();
  expect([stored[SCORE], stored[DATA]]).toEqual([undefined, "v=1&disks=3&best=70"]);
  const second = await visit({ stored });
  await expect.poll(second.grade).toEqual(["completed", "70"]);
});

test("the optional limits of a score may be refused", async ({ visit }) => {
  const course = await visit({ faults: { "LMSSetValue cmi.core.score.max": "refuse" } });
  await course.tower.keys(SHORTEST_3);
  await expect(course.status).toHaveText(RECORDED);
});

test("Moodle gets a score again, although it sends only what has changed", async ({ visit }) => {
  const course = await visit({ isMoodle: true, faults: { LMSCommit: "refuse" } });
  await course.tower.keys(SHORTEST_3);
  await expect(course.alert).toHaveText(NOT_RECORDED);
  await course.hide();
  await course.setFaults({});
  await course.retry.click();
  await expect(course.status).toHaveText(RECORDED);
  expect(await course.stored()).toMatchObject({
    [STATUS]: "completed",
    [SCORE]: "100",
    [DATA]: "v=1&disks=3&played=AC.AB.CB.AC.BA.BC.AC&best=100",
  });
});

test("Moodle is not believed while there is no network", async ({ visit, context }) => {
  const course = await visit({ isMoodle: true });
  await context.setOffline(true);
  await course.tower.keys(SHORTEST_3);
  await expect(course.alert).toHaveText(NOT_RECORDED);
  await context.setOffline(false);
  await course.retry.click();
  await expect.poll(course.grade).toEqual(COMPLETED);
});

test("it commits twice a minute, on hiding, on a score and on exit, and never for a move", async ({ visit, page }) => {
  await page.clock.install();
  const course = await visit();
  const commitsAfter = async (act) => {
    const before = await course.commits();
    await act();
    await page.clock.runFor(100);
    return (await course.commits()) - before;
  };
  const halfAMinute = () => page.clock.fastForward(30_000);
  expect(await commitsAfter(() => course.tower.keys("AC AB"))).toBe(0);
  expect(await commitsAfter(halfAMinute)).toBe(1);
  expect(await course.stored()).toMatchObject({ [STATUS]: "incomplete", [DATA]: "v=1&disks=3&played=AC.AB" });
  expect(await commitsAfter(halfAMinute)).toBe(0);
  expect(await commitsAfter(() => course.hide())).toBe(0);
  await course.tower.keys("CB");
  expect(await commitsAfter(() => course.hide())).toBe(1);
  expect(await commitsAfter(() => course.tower.keys("AC BA BC AC"))).toBe(1);
  expect(await commitsAfter(halfAMinute)).toBe(0);
  expect(await commitsAfter(() => course.leave())).toBe(1);
  expect(await course.stored()).toMatchObject({
    "cmi.core.exit": "suspend",
    "cmi.core.session_time": expect.stringMatching(/^00:0[12]:\d\d$/),
  });
});

test("a course system that keeps refusing is not asked at every move", async ({ visit, page }) => {
  const course = await visit({ faults: { LMSCommit: "refuse" } });
  await course.tower.keys(SHORTEST_3);
  await expect(course.alert).toHaveText(NOT_RECORDED);
  for (const move of ["CA", "AB", "BA", "AB"]) {
    await course.tower.keys(move);
    await frames(page);
  }
  expect(await course.commits()).toBe(2);
});

test("a slow course system does not hold up the news of the win", async ({ visit, page }) => {
  const course = await visit({ faults: { LMSCommit: 400, LMSSetValue: 10 } });
  await page.evaluate(() => {
    const commit = API.LMSCommit;
    window.shownAtCommit = [];
    API.LMSCommit = (value) => {
      shownAtCommit.push(window[0].document.querySelector(".score-line")?.textContent);
      return commit(value);
    };
  });
  await course.tower.keys(SHORTEST_3);
  await expect(course.status).toHaveText(RECORDED);
  expect(await page.evaluate(() => shownAtCommit)).toEqual(["Score: 100 of 100. Saving…"]);
});

for (const mode of [
  { "cmi.core.lesson_mode": "browse" },
  { "cmi.core.lesson_mode": "review" },
  { "cmi.core.credit": "no-credit" },
]) {
  test(`with ${Object.values(mode)} nothing is written, and the student is told`, async ({ visit }) => {
    const stored = { ...mode, [STATUS]: "passed", [SCORE]: "70", [DATA]: "v=1&disks=3&played=AC" };
    const course = await visit({ stored });
    await course.tower.keys(SHORTEST_3.slice(3));
    await expect(course.status).toHaveText(
      "This game: 100 of 100. This visit is not recorded. Your recorded score is 70.",
    );
    await course.hide();
    await course.leave();
    expect([await course.calls("LMSSetValue"), await course.commits()]).toEqual([[], 0]);
    expect(await course.calls("LMSFinish")).toHaveLength(1);
  });
}

test("a preview does not complete the activity in Moodle", async ({ visit }) => {
  const course = await visit({ isMoodle: true, stored: { "cmi.core.lesson_mode": "browse" } });
  expect((await course.leave())[STATUS]).toBe("not attempted");
});

for (const [before, after] of [
  ["passed 50", "passed 70"],
  ["passed 85.5", "passed 85.5"],
  ["failed 70", "failed 70"],
  ["failed 50", "completed 70"],
  ["incomplete 90", "completed 90"],
]) {
  test(`a win of 70 turns ${before} into ${after}`, async ({ visit }) => {
    const [status, score] = before.split(" ");
    const course = await visit({ stored: { [STATUS]: status, [SCORE]: score } });
    await course.tower.keys(`AB BA AB BC${SHORTEST_3.slice(2)}`);
    await expect(course.status).toContainText(score > 70 ? `This game: 70. Best: ${score}.` : "Score: 70 of 100.");
    await course.leave();
    expect((await course.grade()).join(" ")).toBe(after);
  });
}

for (const field of [SCORE, DATA]) {
  test(`a refused reading of ${field} overwrites nothing`, async ({ visit }) => {
    const stored = { [STATUS]: "completed", [SCORE]: "100", [DATA]: "v=1&disks=3&played=AC.AB.CB" };
    const course = await visit({ stored, faults: { [`LMSGetValue ${field}`]: "refuse" } });
    await course.tower.keys(`AB BA ${SHORTEST_3}`);
    await expect(course.alert).toContainText("not recording");
    expect(await course.leave()).toEqual(stored);
  });
}

test("a saved game that is found only on leaving gives way to a longer one, and not to a shorter", async ({
  visit,
}) => {
  for (const [moves, kept] of [
    ["AB", "AC.AB"],
    ["AB BA AB", "AB.BA.AB"],
  ]) {
    const course = await visit({ stored: { [DATA]: "v=1&disks=3&played=AC.AB" }, faults: { LMSInitialize: "refuse" } });
    await course.tower.keys(moves);
    await course.setFaults({});
    expect((await course.leave())[DATA]).toBe(`v=1&disks=3&played=${kept}`);
  }
});

test("a game comes back after another size, Start over and a reload of the frame", async ({ visit }) => {
  const course = await visit({ attributes: 'disks="3" panel="none"' });
  await course.tower.keys("AC AB");
  await course.tower.button("More disks").click();
  await course.choose("Start over");
  await course.reload();
  await course.tower.button("Back to my game").click();
  await course.tower.expectTowers("3/2/1");
});

test("the notice about help goes with the help", async ({ visit }) => {
  const course = await visit({ attributes: 'disks="1" panel="none"' });
  await course.tower.button("Step forward").click();
  await expect(course.notice).toContainText("no score");
  await course.tower.button("Reset").click();
  await expect(course.notice).toHaveCount(0);
});
