import { readFileSync } from "node:fs";
import { test as base, ROOT, Tower } from "./support.mjs";

export const [STATUS, SCORE, DATA] = ["cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"];
export const EXERCISE = 'disks="3" controls="hand" panel="none"';

/** The page of a package, without the trip through Share. */
export const packagePage = (attributes) =>
  readFileSync(`${ROOT}/dist/index.html`, "utf8")
    .replace("<html ", "<html data-scorm ")
    .replace("<hanoi-tower></hanoi-tower>\n</main>", `<hanoi-tower ${attributes}></hanoi-tower>\n</main>`);

/**
 * A course system that stores a value only when it is committed. It runs in the course's page.
 *
 * `faults` maps a method, or a method and a field, to "refuse", "throw" or a delay in milliseconds. With `isOneShot`
 * it cannot be initialised a second time. With `isMoodle` it has the habits of Moodle's `scorm_12.js` and `request.js`.
 */
function mockCourse({ stored = {}, faults = {}, isOneShot = false, isMoodle = false }) {
  const status = "cmi.core.lesson_status";
  const course = { stored: { [status]: "not attempted", ...stored }, faults, calls: [] };
  const sent = { ...course.stored };
  let [values, state, error] = [{}, "new", "0"];
  const send = (isRefused) => {
    const changes = Object.entries(values).filter(([name, value]) => !isMoodle || sent[name] !== value);
    if (isMoodle || !isRefused) Object.assign(sent, values);
    if (!isRefused && navigator.onLine) Object.assign(course.stored, Object.fromEntries(changes));
    return !isRefused;
  };
  const methods = {
    LMSInitialize(isRefused) {
      if (isRefused || state === "running" || (isOneShot && state === "finished")) return false;
      [values, state] = [{ ...sent }, "running"];
      return true;
    },
    LMSGetValue: (isRefused, name) => !isRefused && (values[name] ?? ""),
    LMSSetValue: (isRefused, name, value) => !isRefused && !!Object.assign(values, { [name]: value }),
    LMSCommit: send,
    LMSFinish() {
      state = "finished";
      if (isMoodle && values[status] === "not attempted") values[status] = "completed";
      return isMoodle ? send(!!course.faults.LMSCommit) : true;
    },
  };
  window.API = { LMSGetLastError: () => error };
  for (const [method, run] of Object.entries(methods)) {
    window.API[method] = (...args) => {
      course.calls.push([method, ...args]);
      const fault = course.faults[`${method} ${args[0]}`] ?? course.faults[method];
      if (fault === "throw") throw new Error("down");
      for (const end = Date.now() + Number(fault); Date.now() < end; );
      const isClosed = method !== "LMSInitialize" && state !== "running";
      const answer = !isClosed && run(fault === "refuse", ...args);
      error = answer !== false ? "0" : isClosed ? "301" : "101";
      return method === "LMSGetValue" ? answer || "" : String(answer);
    };
  }
  window.course = course;
  if (isMoodle) window.M = { scorm_api: {} };
}

/** A student's visit to a package in a course's page. */
export class Visit {
  constructor(page) {
    this.page = page;
    this.frame = page.frameLocator("iframe");
    this.tower = new Tower(page, this.frame);
    this.line = this.frame.locator(".score-line");
    this.alert = this.line.getByRole("alert");
    this.status = this.line.getByRole("status");
    this.retry = this.line.getByRole("button", { name: "Send again" });
    this.notice = this.frame.locator("main > .notice");
  }

  stored = () => this.page.evaluate(() => course.stored);
  grade = () => this.stored().then((stored) => [stored[STATUS], stored[SCORE]]);
  calls = (method) => this.page.evaluate((wanted) => course.calls.filter(([name]) => name === wanted), method);
  commits = async () => (await this.calls("LMSCommit")).length;
  setFaults = (faults) => this.page.evaluate((value) => Object.assign(course, { faults: value }), faults);
  choose = (name) => this.notice.getByRole("button", { name, exact: true }).click();

  hide() {
    return this.tower.element.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    });
  }

  async reload() {
    await this.page.locator("iframe").evaluate(async (frame) => {
      frame.contentWindow.location.reload();
      await new Promise((resolve) => frame.addEventListener("load", resolve));
    });
    await this.tower.ready();
  }

  async leave() {
    await this.page.locator("iframe").evaluate((frame) => frame.remove());
    return this.stored();
  }
}

export const test = base.extend({
  /** Opens a package in a mock course system, or in the one that `head` sets up. */
  visit: ({ page, site }, use) =>
    use(async ({ attributes = EXERCISE, query = "", head, ...course } = {}) => {
      const frame = `<iframe title="Exercise" src="${site.add(packagePage(attributes))}?${query}"
        style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
      const api = head ?? `<script>(${mockCourse})(${JSON.stringify(course)})</script>`;
      await page.goto(site.add(`<!doctype html><html lang="en"><title>Course</title>${api}<body>${frame}`));
      const visit = new Visit(page);
      await visit.tower.ready();
      return visit;
    }),
});
