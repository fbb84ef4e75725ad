/** `hanoi-tower/learn`: gives the element its Learn and Build tabs. Nothing more runs until one of them is opened. */

import { STUDY, scripts } from "./api/study.js";

scripts[STUDY] = async (box, host) => {
  const { makeStudy } = await import("./learn/controller.js");
  return makeStudy(box, host);
};
