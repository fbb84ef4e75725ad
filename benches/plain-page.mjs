// The baseline for the start: the page's first screen as plain HTML, with its board drawn by a few lines of script.

/** Runs in the real page, before it loads. It writes down each drawing of the board as JavaScript. */
export function recordDrawing() {
  const { prototype } = CanvasRenderingContext2D;
  for (const [name, { value, set }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const noting = (/** @type {Function} */ act, /** @type {(values: string) => string} */ write) =>
      function (/** @type {unknown[]} */ ...values) {
        if (name === "setTransform") window.drawing = "";
        window.drawing += `context.${name}${write(JSON.stringify(values).slice(1, -1))};`;
        return act.apply(this, values);
      };
    if (set) Object.defineProperty(prototype, name, { set: noting(set, (text) => `=${text}`) });
    else if (typeof value === "function" && name !== "constructor")
      prototype[name] = noting(value, (text) => `(${text})`);
  }
}

/** Runs in the real page, once it shows the board. @returns {string} A page that looks the same, and has no solver. */
export function plainCopy() {
  const element = document.querySelector("hanoi-tower");
  const { shadowRoot } = element;
  const styles = [...shadowRoot.adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText).join("");
  const markup = shadowRoot.innerHTML.replace(/<!--.*?-->/g, "");
  return `<!doctype html><html lang="en">${document.head.outerHTML}<body data-theme="auto"><main>
    <hanoi-tower><template shadowrootmode="open"><style>${styles}</style>${markup}</template>${element.innerHTML}</hanoi-tower>
    </main><script>
      const context = document.querySelector("hanoi-tower").shadowRoot.querySelector("canvas").getContext("2d");
      ${window.drawing}
    </script>`;
}
