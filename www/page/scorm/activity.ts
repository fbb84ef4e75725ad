/** The page as a SCORM 1.2 activity. */

import type { HanoiTowerElement } from "../../api/element.js";
import type { Options } from "../../api/options.js";
import { isStudyTab } from "../../api/study.js";
import { findApi } from "./find-api.js";
import { Lms } from "./lms.js";
import { PuzzleActivity } from "./puzzle-activity.js";
import { StudyActivity } from "./study-activity.js";

export interface ScormActivity {
  /** The options to open with. `beforeReload` may have a program that was too long for the course system. */
  resume(beforeReload?: Options): Options;
  /** Call once the element is ready. */
  track(): void;
}

/** `undefined` outside a course system. One that refuses is still a course system. */
export function connect(element: HanoiTowerElement, assigned: Options): ScormActivity | undefined {
  const host = findApi();
  const Activity = isStudyTab(assigned.panel) ? StudyActivity : PuzzleActivity;
  return host && new Activity(element, assigned, new Lms(host));
}
