// The baseline for the start: the page's board and buttons as plain HTML, with no solver and nothing in its panel.

/** Runs in the real page, before it loads. It writes down each drawing of the board as JavaScript. */
export function recordDrawing() {
  // A gradient is used as soon as it is made, so one variable serves them all.
  const { addColorStop } = CanvasGradient.prototype;
  CanvasGradient.prototype.addColorStop = function (...values) {
    window.drawing += `gradient.addColorStop(...${JSON.stringify(values)});`;
    addColorStop.apply(this, values);
  };
  const { prototype } = CanvasRenderingContext2D;
  for (const [name, { value, set }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const noting = (/** @type {Function} */ act, /** @type {(values: string) => string} */ write) =>
      function (/** @type {unknown[]} */ ...values) {
        if (name === "setTransform") window.drawing = "let gradient;";
        if (name === "createLinearGradient") window.drawing += "gradient=";
        const text = values[0] instanceof CanvasGradient ? "gradient" : JSON.stringify(values).slice(1, -1);
        window.drawing += `context.${name}${write(text)};`;
        return act.apply(this, values);
      };
    if (set) Object.defineProperty(prototype, name, { set: noting(set, (text) => `=${text}`) });
    else if (typeof value === "function" && name !== "constructor")
      prototype[name] = noting(value, (text) => `(${text})`);
  }
}

/** Runs in the real page, once it shows the board. @returns {string} The plain page. */
export function plainCopy() {
  const element = document.querySelector("hanoi-tower");
  const { shadowRoot } = element;
  shadowRoot.querySelector(".panel")?.replaceChildren();
  const styles = [...shadowRoot.adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText).join("");
  const markup = shadowRoot.innerHTML.replace(/<!--.*?-->/g, "");
  // Without this the browser would spend time on a frame that has no board yet.
  const waitForBoard = '<link rel="expect" href="#drawn" blocking="render">';
  return `<!doctype html><html lang="en"><head>${document.head.innerHTML}${waitForBoard}</head><body data-theme="auto"><main>
    <hanoi-tower><template shadowrootmode="open"><style>${styles}</style>${markup}</template>${element.innerHTML}</hanoi-tower>
    </main><script>
      const context = document.querySelector("hanoi-tower").shadowRoot.querySelector("canvas").getContext("2d");
      ${window.drawing}
    </script><i id="drawn"></i>`;
}
