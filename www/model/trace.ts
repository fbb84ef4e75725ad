import { type Session, TraceBuilder } from "#wasm";
import type { Language } from "../api/from-rust.js";
import type { PuzzleOptions } from "../api/types.js";

/** What a program did, in order. Lines count from 1. */
export interface Trace {
  language: Language;
  source: string;
  events: TraceEvent[];
}

export type TraceEvent =
  /** `line` has the call, and `entryLine` the head of the function that is called. */
  | { call: { name: string; arguments: { name: string; value: string }[]; line: number; entryLine: number } }
  /** `disk` is the number that the program named, if it did. */
  | { move: { disk?: number; from: number; to: number; line: number } }
  | "return";

/** For `Debugger.open`. It throws for bad options. */
export function traceLoader({ language, source, events }: Trace, puzzle: PuzzleOptions): (session: Session) => void {
  return (session) => {
    const builder = new TraceBuilder(language, source);
    for (const event of events) addEvent(builder, event);
    session.adopt_trace(builder, puzzle);
  };
}

function addEvent(builder: TraceBuilder, event: TraceEvent): void {
  if (event === "return") {
    builder.add_return();
  } else if ("move" in event) {
    builder.add_move(event.move.disk, event.move.from, event.move.to, event.move.line);
  } else {
    const { name, arguments: given, line, entryLine } = event.call;
    const [parameters, values] = [given.map((each) => each.name), given.map((each) => each.value)];
    builder.add_call(name, parameters, values, line, entryLine);
  }
}
