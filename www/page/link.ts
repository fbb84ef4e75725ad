/** Options as a query string. Links are a stored format: see docs/links.md. */

import { ALL_OPTIONS, type Options, PROGRESS_OPTIONS, PUZZLE_OPTIONS } from "../api/options.js";
import type { Towers } from "../api/types.js";

/** Common web servers refuse a request line of more than 8 KiB. */
export const LONGEST_LINK = 8000;

/** A parameter as it was written, and what it says. */
interface Parameter {
  written: string;
  name: string;
  value: string;
}

/** A host may have a `base` of its own, such as a folder. */
function isOption({ name, value }: Parameter): boolean {
  return name === "base" ? /^[01]$/.test(value.trim()) : ALL_OPTIONS.includes(name);
}

function parameters(query: string): Parameter[] {
  // A link copied out of HTML source has its ampersands escaped.
  return query
    .replace(/^\?/, "")
    .split(/&(?:amp;|#38;)?/i)
    .flatMap((written) =>
      [...new URLSearchParams(written)].map(([key, value]) => ({ written, name: key.trim().toLowerCase(), value })),
    );
}

/** Other parameters, such as a course system adds, are passed over. */
export function fromQuery(query: string): Options {
  const options = parameters(query).filter(isOption);
  return Object.fromEntries(options.map(({ name, value }) => [name, value]));
}

/** Commas and slashes are legal in a query, and keep a position readable. */
export function toQuery(options: Options): string {
  return new URLSearchParams(options).toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
}

export function without(options: Options, names: string[]): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}

/** A link that names a puzzle replaces the game that a downloaded page holds. Any other link only adds to it. */
export function overlay(builtIn: Options, linked: Options): Options {
  const namesPuzzle = PUZZLE_OPTIONS.some((name) => name in linked);
  return { ...without(builtIn, namesPuzzle ? [...PUZZLE_OPTIONS, ...PROGRESS_OPTIONS] : []), ...linked };
}

/** The same puzzle, starting from where the disks are now. */
export function startingFrom(towers: Towers, options: Options): Options {
  const start = positionText(towers);
  return { ...without(options, ["played", "move", "step", "start"]), ...(start === "A" ? {} : { start }) };
}

/** As the element's `options()` writes it: a whole tower is its peg. */
export function positionText(towers: Towers): string {
  const pegsInUse = towers.flatMap((stack, peg) => (stack.length ? "ABCDEFGH".charAt(peg) : []));
  return pegsInUse.length === 1 ? pegsInUse.join("") : towers.join("/");
}

export interface Link {
  href: string;
  hasDroppedRecord: boolean;
}

export function linkTo(options: Options, towers: Towers): Link {
  const [address] = location.href.split(/[?#]/);
  // The host may serve the page only with its own parameters, exactly as it wrote them.
  const hosts = parameters(location.search).flatMap((parameter) => (isOption(parameter) ? [] : parameter.written));
  const href = (chosen: Options): string => `${address}?${[...hosts, toQuery(chosen)].join("&")}`;
  const fits = (options.played?.length ?? 0) < LONGEST_LINK && href(options).length <= LONGEST_LINK;
  return { href: href(fits ? options : startingFrom(towers, options)), hasDroppedRecord: !fits };
}
