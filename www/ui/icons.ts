import { html, type TemplateResult } from "lit-html";

const filled = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;

export const icon = {
  logo: html`<svg class="logo" viewBox="0 0 16 16" aria-hidden="true"><path d="M7 3h2" /><path d="M5 8h6" /><path d="M2 13h12" /></svg>`,
  play: filled("M4 2v12l10-6z"),
  pause: filled("M3 2h4v12H3zm6 0h4v12H9z"),
  back: filled("M3 3h2v10H3zm10 0v10L5.5 8z"),
  forward: filled("M11 3h2v10h-2zM3 3v10l7.5-5z"),
  minus: filled("M3 7h10v2H3z"),
  plus: filled("M3 7h4V3h2v4h4v2H9v4H7V9H3z"),
  close: filled("m4 2.7 4 4 4-4L13.3 4l-4 4 4 4-1.3 1.3-4-4-4 4L2.7 12l4-4-4-4z"),
  query: filled(
    "M7 12h2v2H7zM4.5 5.5a3.5 3.5 0 1 1 5.2 3C9 9 9 9.5 9 10.5H7c0-2 .5-2.7 1.7-3.7a1.5 1.5 0 1 0-2.2-1.3z",
  ),
  tick: filled("m6 10.2 6.6-6.6L14 5l-8 8-4-4 1.4-1.4z"),
};
