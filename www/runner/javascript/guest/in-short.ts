import { field } from "../../protocol.js";

const LONGEST_VALUE = 60;
const MOST_ITEMS = 8;
const MOST_KEYS_LISTED = 100;

/** Listing the keys of these at every call would use up the program's time. */
const large = new WeakSet<object>();

/** The value as it is now, in short. No getter or `toString` of the program's own is called. */
export function inShort(value: unknown): string {
  const text = typeof value === "number" ? String(value) : field(brief(value, 2));
  return text.length <= LONGEST_VALUE ? text : `${text.slice(0, LONGEST_VALUE)}…`;
}

function brief(value: unknown, levels: number): string {
  if (typeof value === "string") return `'${value.slice(0, LONGEST_VALUE).replaceAll("\n", "\\n")}'`;
  if (typeof value === "function") return "[Function]";
  if (typeof value !== "object" || value === null) return String(value);
  const listed = <Item>(items: Item[], show: (item: Item) => string): string =>
    levels === 0 ? "…" : items.slice(0, MOST_ITEMS).map(show).join(", ") + (items.length > MOST_ITEMS ? ", …" : "");
  if (Array.isArray(value)) return `[${listed(value, (item) => brief(item, levels - 1))}]`;
  const keys = large.has(value) ? undefined : Object.keys(value);
  if (keys && keys.length > MOST_KEYS_LISTED) large.add(value);
  const member = (key: string): string =>
    `${key}: ${brief(Object.getOwnPropertyDescriptor(value, key)?.value, levels - 1)}`;
  return `{${keys ? listed(keys, member) : "…"}}`;
}
