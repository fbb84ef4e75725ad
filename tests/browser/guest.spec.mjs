// The element in other people's pages. Each of these has broken some other widget.
import { expect, frames, hostPage, SCRIPT, Tower, test, touchscreen } from "./support.mjs";

const TAG = "<hanoi-tower></hanoi-tower>";

async function expectPlayable(tower) {
  await tower.element.scrollIntoViewIfNeeded();
  await tower.drag("AC");
  await tower.expectTowers("3,2//1");
}

test("twenty elements are independent, and leave the address and storage alone", async ({ embed, page }) => {
  await embed(TAG.repeat(20));
  const address = page.url();
  await expectPlayable(await new Tower(page, page, 13).ready());
  await page.keyboard.press("Digit1");
  await page.keyboard.press("Digit2");
  const made = await page
    .locator("hanoi-tower")
    .evaluateAll((all) => all.map((element) => Number(element.moves_made())));
  expect(made).toEqual(Array.from({ length: 20 }, (_, index) => (index === 13 ? 2 : 0)));
  expect(await page.evaluate(() => [location.href, localStorage.length, document.styleSheets.length])).toEqual([
    address,
    0,
    0,
  ]);
});

const HOSTS = {
  "the script twice": [TAG + SCRIPT, SCRIPT],
  "the script after the element": [TAG + SCRIPT, ""],
  "the script as a module": [TAG, '<script type="module" src="/dist/hanoi.js"></script>'],
  RequireJS: [TAG + SCRIPT, '<script src="/node_modules/requirejs/require.js"></script>'],
  "a flex row": [`<div style="display:flex;align-items:center">${TAG}</div>`],
};

for (const [name, [body, head]] of Object.entries(HOSTS)) {
  test(`it works with ${name}`, async ({ embed }) => expectPlayable(await embed(body, head)));
}

test("aggressive global CSS and right-to-left text change nothing but the font", async ({ embed }) => {
  const geometry = async (tower) => {
    const origin = await tower.element.boundingBox();
    const boxes = await Promise.all(
      [tower.peg("A"), tower.peg("C"), tower.button("Hint")].map((part) => part.boundingBox()),
    );
    return boxes.map(({ x, y, width, height }) => [x - origin.x, y - origin.y, width, height].map(Math.round));
  };
  const plain = await geometry(await embed(`<div style="font-family:monospace">${TAG}</div>`));
  const rules =
    "font:italic 40px/3 monospace;letter-spacing:9px;text-transform:uppercase;white-space:pre;color:red;text-indent:5em";
  const style = `<style>html{font-size:10px}*{${rules.replaceAll(";", "!important;")}!important}button,canvas,div div{display:none}</style>`;
  const tower = await embed(`${style}<div dir="rtl">${TAG}</div>`);
  expect(await geometry(tower)).toEqual(plain);
  await expect(tower.button("Hint")).toHaveCSS("font-family", "monospace");
  await expectPlayable(tower);
});

test("in a closed details it waits, and draws and autoplays once opened", async ({ embed, page }) => {
  const tower = await embed('<details><summary>More</summary><hanoi-tower autoplay speed="8"></hanoi-tower></details>');
  await frames(page, 30);
  expect(await tower.made()).toBe(0n);
  await page.getByText("More", { exact: true }).click();
  await tower.expectTowers("//3,2,1");
});

test("moved, or removed and put back, it keeps its game; removed for good, it is collected", async ({
  embed,
  page,
}) => {
  const tower = await embed(`${TAG}<aside></aside>`);
  await tower.carry("A", "B");
  await page.evaluate(async () => {
    const element = document.querySelector("hanoi-tower");
    element.remove();
    await new Promise(requestAnimationFrame);
    for (const parent of ["main", "aside"]) document.querySelector(parent).append(element);
  });
  await page.mouse.up();
  await expectPlayable(tower);
  expect(await tower.events("move")).toHaveLength(1);

  await page.evaluate(async () => {
    window.gone = [];
    for (const panel of ["recursion", "moves", "map", "check", "none"]) {
      document.body.insertAdjacentHTML("afterbegin", `<hanoi-tower disks="9" autoplay panel="${panel}"></hanoi-tower>`);
      const element = document.body.firstChild;
      await element.ready;
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      element.remove();
      window.gone.push(new WeakRef(element));
    }
  });
  // lit-html's one shared walker points at the last template that it rendered.
  await tower.set({ panel: "moves" });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.gone.filter((ref) => ref.deref()).length);
  };
  await expect.poll(alive).toBe(0);
});

test.describe("in a reveal.js deck", () => {
  test.use({ viewport: { width: 700, height: 520 }, hasTouch: true });

  test("it starts on a hidden, scaled slide, and no key, typing or swipe turns the slide", async ({ embed, page }) => {
    const slides = `<section>One</section><section><hanoi-tower panel="check"></hanoi-tower></section><section>Three</section>`;
    const deck = `<div class="reveal" style="position:fixed;inset:0"><div class="slides">${slides}</div></div>
      <script src="/node_modules/reveal.js/dist/reveal.js"></script>
      <script>Reveal.initialize()</script>`;
    const tower = await embed(deck, `${SCRIPT}<link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">`);
    const slide = () => page.evaluate(() => Reveal.getIndices().h);
    await page.waitForFunction(() => Reveal.isReady());
    await page.keyboard.press("ArrowRight");
    await expect(page.locator("section.present")).toHaveCSS("transform", "none");
    expect(await page.evaluate(() => Reveal.getScale())).toBeLessThan(0.8);
    await tower.drag("AC");
    for (const key of ["Enter", "Escape", "Space", "ArrowRight", "Space", "n"]) await page.keyboard.press(key);
    await tower.expectTowers("3/2/1");
    await tower.panel.getByRole("textbox").pressSequentially("n p h l f o.");
    await page.keyboard.press("PageDown");
    await expect(tower.panel.getByRole("textbox")).toHaveValue("n p h l f o.");
    const { swipe } = await touchscreen(page);
    await swipe(await tower.centre(tower.peg("C").locator(".grab")), await tower.centre(tower.peg("B")));
    await tower.expectTowers("3/2,1/");
    await swipe(await tower.centre(tower.peg("C")), await tower.centre(tower.peg("A")));
    expect(await slide()).toBe(1);
    await expect(tower.element).toHaveAttribute("data-lm-suppress-shortcuts", "true");
    // A presenter's clicker still works.
    await tower.peg("A").press("PageDown");
    expect(await slide()).toBe(2);
  });
});

test("in a sandbox it plays, takes typed input, survives a release outside and a refused clipboard", async ({
  page,
  site,
}) => {
  await page.goto(
    site.add(hostPage(`<iframe sandbox="allow-scripts" src="${site.page()}" width="900" height="600"></iframe>`, "")),
  );
  const frame = page.frameLocator("iframe");
  const tower = await new Tower(page, frame).ready();
  await tower.carry("A", "B");
  await page.mouse.move(1100, 700, { steps: 3 });
  await page.mouse.up();
  await expectPlayable(tower);
  await tower.button("Hint").click();
  await tower.element.getByLabel("Go to move").fill("3");
  await page.keyboard.press("Enter");
  await tower.expectTowers("3/2,1/");
  await tower.button("Puzzle").click();
  await tower.button("Start puzzle").click();
  await tower.expectTowers("3,2,1//");
  await tower.button("Share").click();
  await frame.getByRole("button", { name: "Copy link" }).click();
  await expect(frame.getByRole("dialog")).toContainText("The text is selected");
});

test("it obeys a strict security policy, and names a policy that forbids wasm", async ({ embed, page, site }) => {
  const violations = [];
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && violations.push(message.text()));
  const policy = (scripts) => ({ "content-security-policy": `default-src 'self'; script-src ${scripts}` });
  const tower = await embed(
    '<hanoi-tower panel="recursion" assisted></hanoi-tower>',
    SCRIPT,
    policy("'self' 'wasm-unsafe-eval'"),
  );
  await expectPlayable(tower);
  for (const name of ["Moves", "Map", "Code"]) await tower.tab(name).click();
  await tower.button("Puzzle").click();
  await expect(tower.element.getByRole("dialog")).toBeVisible();
  expect(violations).toEqual([]);
  await page.goto(site.add(hostPage(TAG), { headers: policy("'self'") }));
  await expect(page.getByRole("alert")).toHaveText(/Content Security Policy.*'wasm-unsafe-eval'/);
});
