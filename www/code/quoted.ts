import { html, type TemplateResult } from "lit-html";

/** Lines count from 1. */
export const codeOn = (source: string, line: number): string =>
  source.split("\n", line)[line - 1]?.trim().slice(0, 200) ?? "";

/** One line of a program, for where the editor may be out of sight. */
export const quoted = (source: string, line: number): TemplateResult =>
  html`<code><i>${line}</i> ${codeOn(source, line)}</code>`;
