import { ALL_OPTIONS, type Options } from "../api/options.js";

export function attributesOf(element: Element): Options {
  return Object.fromEntries(
    [...element.attributes].filter(({ name }) => ALL_OPTIONS.includes(name)).map(({ name, value }) => [name, value]),
  );
}

/** Makes these the element's only options. */
export function setOptions(element: Element, options: Options): void {
  for (const name of ALL_OPTIONS) {
    const value = options[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
