import { html } from "lit-html";

const KEYWORDS = /(#.*|\b(?:def|if|else|return|void|int|char|static|function|fn|u32|self|in)\b)/;

/** A line of a listing, with its keywords and its comment picked out. */
export function coloured(source: string): unknown[] {
  return source.split(KEYWORDS).map((piece, place) => (place % 2 ? html`<b>${piece}</b>` : piece));
}
