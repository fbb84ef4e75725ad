/** For when the solver cannot start. The engine has these words too. */
export const loadWords = {
  noWasm: "The Tower of Hanoi needs WebAssembly, which this browser lacks or has switched off.",
  oldBrowser:
    "This browser is too old for the Tower of Hanoi, which needs Chrome 111, Firefox 121 or Safari 16.4, or later.",
  forbiddenByPolicy:
    "This site's Content Security Policy forbids WebAssembly, which the Tower of Hanoi needs. " +
    "The site must add 'wasm-unsafe-eval' to script-src, or embed the puzzle in an iframe.",
  failed: (cause: string) => `The Tower of Hanoi could not start its WebAssembly solver: ${cause}`,
};
