import { CHROMIUM_ARGS, findChromium } from "../../scripts/find-chromium.mjs";
import { test } from "./scorm-support.mjs";
import { expect, hostPage } from "./support.mjs";

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: CHROMIUM_ARGS,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  },
});

for (const [outcome, isOneShot, line, score] of [
  ["initialises again", false, "Score: 100 of 100. Recorded.", "100"],
  ["alerts if it cannot initialise again", true, "Score: 100 of 100. The course is not recording.", undefined],
]) {
  test(`back from the back/forward cache, it ${outcome}`, async ({ visit, page, site }) => {
    const course = await visit({ isOneShot });
    await course.tower.keys("AC AB CB AC BA BC");
    await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => (window.wasCached = persisted)));
    await page.goto(site.add(hostPage("Another page", "")));

    // Playwright loses track of a page that comes out of the cache.
    const session = await page.context().newCDPSession(page);
    const read = (expression) =>
      session.send("Runtime.evaluate", { expression, returnByValue: true }).then(
        ({ result }) => result.value,
        () => undefined,
      );
    await read("history.back()");
    await expect.poll(() => read("window.wasCached")).toBe(true);
    await read('window[0].document.querySelector("hanoi-tower").play(0, 2)');
    await expect.poll(() => read('window[0].document.querySelector(".score-line")?.textContent')).toContain(line);
    expect(await read('course.stored["cmi.core.score.raw"]')).toBe(score);
  });
}
