import type { PicturePort } from "../api/pictures.js";
import type { Model } from "../model/model.js";

export function picturePort(model: Model): PicturePort {
  return {
    counts: model.puzzle,
    scene: (size) => model.painter.scene(size, {}),
    callTree: (rows) => model.debugger.callTree(rows),
    diskName: (disk) => model.labels.disk(disk),
    pegName: (peg) => model.labels.peg(peg),
  };
}
