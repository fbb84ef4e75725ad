/** A student's program as a part of the resume data. It is a stored format: see docs/links.md. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** These characters need no escaping in a query string, so none of the little room is wasted. */
export function packProgram(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** `undefined` if it is damaged. */
export function unpackProgram(packed: string): string | undefined {
  try {
    return strFromU8(inflateSync(strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true)));
  } catch {
    return undefined;
  }
}
