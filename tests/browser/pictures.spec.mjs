import { downloaded, expect, expectAccessible, SHORTEST_3, test } from "./support.mjs";

const DISK_COLOURS = ["#f5b942", "#f48f62", "#e57ba3", "#a591ec", "#5aaee6"];
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function share(page, subject, isBlank = false) {
  if (!(await page.getByRole("dialog").count())) await button(page, "Share").click();
  await page.getByRole("combobox", { name: "Show" }).selectOption(subject);
  await page.getByLabel("Blank").setChecked(isBlank);
}

/** The saved SVG's boxes and labels, read by an XML parser. */
async function savedSvg(page) {
  const source = String(await downloaded(page, button(page, "Download SVG")));
  // Word processors know none of these.
  expect(source).not.toMatch(/var\(|color\(|rgba|#[\da-f]{8}\b|style=/);
  return page.evaluate((text) => {
    const { documentElement: svg } = new DOMParser().parseFromString(text, "image/svg+xml");
    const read = (part) => ({
      x: Number(part.getAttribute("x")),
      y: Number(part.getAttribute("y")),
      width: Number(part.getAttribute("width")),
      fill: part.getAttribute("fill"),
      text: part.textContent,
    });
    const all = (selector) => [...svg.querySelectorAll(selector)].map(read);
    return { frame: svg.viewBox.baseVal.width, outlined: all("rect[stroke]"), labels: all("text") };
  }, source);
}

/** Each peg's name, and then the labels above it from the bottom up. */
function columns({ labels }) {
  const byPlace = labels.toSorted((a, b) => Math.round(a.x - b.x) || b.y - a.y);
  return byPlace.map(({ text }) => text).join(" ");
}

test("Share leads with the link, and raw HTML comes last", async ({ open, page }) => {
  await open();
  await share(page, "tree");
  const headings = page.getByRole("dialog").getByRole("heading", { level: 3 });
  await expect(headings).toHaveText(["Link", "Course system", "File", "Picture", "HTML"]);
  await expect(page.getByRole("img", { name: "Call tree: 3 disks A→C · 7 moves" })).toBeVisible();
  await expectAccessible(page);
});

test("the board's picture has the position, or the start, or only the pegs", async ({ open, page }) => {
  await open("disks=4&move=6");
  await share(page, "board");
  expect(columns(await savedSvg(page))).toBe("A 4 1 B 3 2 C");
  await page.getByLabel("Include the moves").uncheck();
  expect(columns(await savedSvg(page))).toBe("A 4 3 2 1 B C");
  await share(page, "board", true);
  const blank = await savedSvg(page);
  expect([columns(blank), blank.outlined]).toEqual(["A B C", []]);

  await open("disks=2&pegs=4&labels=letters");
  await share(page, "board");
  expect(columns(await savedSvg(page))).toBe("1 B A 2 3 4");
  await open("disks=64&pegs=8");
  await share(page, "board");
  expect((await savedSvg(page)).labels).toHaveLength(64 + 8);
});

test("the tree's picture has the screen's bars, and a blank one has the same bars with no words", async ({
  open,
  page,
}) => {
  for (const query of ["disks=4&move=6", "rules=cyclic&move=1", "disks=64&move=100"]) {
    const tower = await open(`${query}&panel=recursion`);
    const onScreen = await tower.element
      .locator(".bars > div")
      .evaluateAll((bars) => bars.flatMap(({ style }) => [style.left, style.width].map(Number.parseFloat)));
    for (const isBlank of [false, true]) {
      await share(page, "tree", isBlank);
      const { outlined, labels } = await savedSvg(page);
      const shares = outlined.flatMap(({ x, width }) => [x, width].map((length) => (100 * length) / outlined[0].width));
      expect(shares, query).toEqual(onScreen.map((percent) => expect.closeTo(percent, 1)));
      expect(labels.length > 0, query).toBe(!isBlank);
    }
  }
});

test("the tree's leaves and gaps are the moves of a real recursion, and saving it is no help to the game", async ({
  open,
  page,
}) => {
  const calls = (n, from, to, spare) =>
    n === 1 ? [`${from}→${to}`] : [...calls(n - 1, from, spare, to), "+1", ...calls(n - 1, spare, to, from)];
  const tower = await open("disks=5");
  await share(page, "tree");
  const { labels } = await savedSvg(page);
  const single = labels.filter(({ text }) => /^\+1$|· 1( move)?$/.test(text)).toSorted((a, b) => a.x - b.x);
  expect(single.map(({ text }) => text.split(" ")[0])).toEqual(calls(5, "A", "C", "B"));
  expect(await tower.options()).toEqual({ disks: "5", panel: "none" });
});

test("a won game gives the whole puzzle's tree, and a puzzle with no calls says so", async ({ open, page }) => {
  await open(`played=AB.BA.${SHORTEST_3.replaceAll(" ", ".")}`);
  await share(page, "tree");
  expect((await savedSvg(page)).labels[0].text).toBe("3 disks A→C · 7 moves");
  await open("start=A&goal=A");
  await share(page, "tree");
  await button(page, "Download PNG").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("no call tree");
});

test("a student in an exercise is offered no picture", async ({ open, page }) => {
  await open("controls=hand");
  await button(page, "Share").click();
  await expect(button(page, "Download HTML file")).toBeVisible();
  await expect(button(page, "Download SVG")).toHaveCount(0);
});

test("the PNG is the SVG at twice the size, in the light colours whatever the screen's", async ({ open, page }) => {
  await page.emulateMedia({ colorScheme: "dark", forcedColors: "active" });
  await open("disks=5");
  await share(page, "board");
  const { frame } = await savedSvg(page);
  const png = await downloaded(page, button(page, "Download PNG"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2 * frame]);
  const downThePeg = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const hex = (y) => [...context.getImageData(image.width * 0.21, y, 1, 1).data].map((part) => part.toString(16));
    return Array.from({ length: image.height }, (_, y) => `#${hex(y).slice(0, 3).join("")}`);
  }, png.toString("base64"));
  expect(downThePeg[0]).toBe("#ffffff");
  expect([...new Set(downThePeg)].filter((colour) => DISK_COLOURS.includes(colour))).toEqual(DISK_COLOURS);
});

test("a printed sheet has the pegs' names and every card, dark on light, and nothing to press", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 500 });
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  const tower = await open("disks=5&move=6&panel=recursion");
  await expect(tower.element.getByRole("button")).toHaveText([/^\s*A/, /^\s*B/, /^\s*C/, /n=5/, /n=4/, /n=3/, /n=2/]);
  await expect(tower.element.getByRole("tab").or(tower.element.getByRole("combobox"))).toHaveCount(0);
  await expect(tower.panel).toHaveCSS("color", "rgb(26, 31, 43)");
  const hiddenHeight = (part) => part.scrollHeight - part.clientHeight;
  for (const part of [".app", ".panel", ".stack"])
    expect(await tower.element.locator(part).evaluate(hiddenHeight)).toBe(0);
});

test("each panel prints on one page, which is not empty", async ({ open, page }) => {
  for (const panel of ["none", "recursion", "moves", "map"]) {
    await open(`disks=64&move=100&panel=${panel}`);
    const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
    expect([pdf.includes("/Font"), pdf.includes("/Image"), /\/Count (\d+)/.exec(pdf)[1]], panel).toEqual([
      true,
      true,
      "1",
    ]);
  }
});
