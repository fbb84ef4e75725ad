/** The page has Learn, Build and Write inside it, so they need no download. */

import { type MakeStudy, ON_PAGE, STUDY, scripts } from "../api/study.js";
import { sourceOf } from "./document.js";

/** Call before the element starts. */
export function offerLessons(element: Element): void {
  element.setAttribute(ON_PAGE, "");
  scripts[STUDY] = (box, host) => {
    // The script puts its own function here. If it is damaged, the call below fails and the element says so.
    Reflect.deleteProperty(scripts, STUDY);
    document.head.append(Object.assign(document.createElement("script"), { text: sourceOf("learn-script") }));
    return (scripts[STUDY] as MakeStudy)(box, host);
  };
}
