import type { Move, Reason } from "../api/from-rust.js";
import { words } from "../words/element.js";
import { whyRefused } from "./messages.js";
import type { Store } from "./store.js";

const { why } = words.recursion;

/** One sentence on why a step of the debugger happened. */
export function explain(store: Store, reason: Reason): string {
  const { labels } = store;
  const named = ({ disk, from, to }: Move): [string, string, string] => [
    labels.disk(disk),
    labels.peg(from),
    labels.peg(to),
  ];
  switch (reason.kind) {
    case "start":
      return why.start;
    case "solved":
      return why.ended;
    case "no-disks":
      return why.noDisks;
    case "one-disk":
      return (reason.isBaseCase ? why.oneDiskBase : why.oneDisk)(labels.peg(reason.from), labels.peg(reason.to));
    case "must-clear": {
      const { disks, from, to, smaller, aside } = reason;
      return why.call(disks, labels.peg(from), labels.peg(to), smaller, labels.peg(aside));
    }
    case "top-disk":
      return why.topDisk(...named(reason.move));
    case "cleared":
      return why.move(...named(reason.move), labels.peg(reason.aside));
    case "between-towers":
      return why.single;
    case "tower-moved":
      return why.returned(reason.disks, labels.peg(reason.to));
    case "called":
      return why.programCalls(reason.signature);
    case "moved":
      return why.programMoves(...named(reason.move));
    case "returned":
      return why.programReturns(reason.signature);
    // Write words this itself, with the code on the line.
    case "line":
      return "";
    case "refused":
      return why.programIsRefused(whyRefused(store, reason.refused));
  }
}
