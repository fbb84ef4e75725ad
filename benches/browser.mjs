import assert from "node:assert";
import { chromium } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "../scripts/find-chromium.mjs";
import { startSite } from "../tests/browser/site.mjs";
import { figure, medians, percentile } from "./measure.mjs";
import { plainCopy, recordDrawing } from "./plain-page.mjs";

const FRAME_MS = 1000 / 60;
const viewport = { width: 1280, height: 800 };

/**
 * The milliseconds of each animation frame's script, from the browser's trace: on the processor, and on the clock.
 * The clock also counts any time that the thread waits for a core.
 * @param {Buffer} trace @returns {{ processor: number[], clock: number[] }}
 */
function frameCosts(trace) {
  const frames = JSON.parse(String(trace)).traceEvents.filter(({ name, dur }) => name === "FireAnimationFrame" && dur);
  assert(frames.length > 200, "playback drew too few frames");
  return { processor: frames.map(({ tdur }) => tdur / 1000), clock: frames.map(({ dur }) => dur / 1000) };
}

/** Runs in the page. `painted` resolves after the frame that first shows the board. */
function timeFirstBoard() {
  window.painted = new Promise((resolve) => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...values) {
      CanvasRenderingContext2D.prototype.fillText = fillText;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      fillText.apply(this, values);
    };
  });
}

/**
 * @param {import("@playwright/test").Browser} browser @param {Awaited<ReturnType<typeof startSite>>} site
 * @returns {Promise<import("./run.mjs").Row>}
 */
async function startRow(browser, site) {
  const original = await browser.newPage({ viewport });
  await original.addInitScript(recordDrawing);
  await original.goto(site.page());
  await original.waitForTimeout(1000);
  const plainPage = site.add(await original.evaluate(plainCopy));
  await original.close();

  // Each load gets a new profile, so nothing is cached.
  const loading = (/** @type {string} */ address) => async () => {
    const page = await browser.newPage({ viewport });
    await page.goto(site.add("<!doctype html>"));
    await page.waitForTimeout(300);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(timeFirstBoard);
    await page.goto(address);
    const painted = await page.evaluate(() => window.painted);
    await page.close();
    return painted;
  };
  const [board, plain] = await medians(25, [loading(site.page()), loading(plainPage)]);
  return {
    what: "Navigation to a playable board, CPU slowed four times",
    ours: `${figure(board)} ms`,
    baseline: `${figure(plain)} ms, a plain page with the same board and buttons`,
    result: `${figure(board / plain)} times the time`,
    target: "at most 1.5 times",
    isMet: board / plain <= 1.5,
  };
}

/** @returns {AsyncGenerator<import("./run.mjs").Row>} */
export async function* browserRows() {
  const site = await startSite();
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  yield await startRow(browser, site);

  for (const panel of ["none", "recursion", "moves", "map", "check"]) {
    const page = await browser.newPage({ viewport });
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await page.goto(site.page(`disks=64&speed=1e18&autoplay=1&panel=${panel}`));
    await page.waitForTimeout(10_000);
    const { processor, clock } = frameCosts(await browser.stopTracing());
    await page.close();
    const cost = percentile(processor, 0.95);
    assert(Number.isFinite(cost), "this system's trace has no processor times");
    yield {
      what: `Script time a frame, 64 disks at top speed, \`panel=${panel}\``,
      ours: `${figure(cost)} ms (${figure(percentile(clock, 0.95))} by the clock)`,
      baseline: `${figure(FRAME_MS)} ms a frame`,
      result: `${figure((100 * cost) / FRAME_MS)}% of a frame`,
      target: "95th percentile under 25%",
      isMet: cost < FRAME_MS / 4,
    };
  }
  await browser.close();
  site.close();
}
