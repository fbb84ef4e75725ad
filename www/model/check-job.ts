/** Checks a list a slice at a time, so that a million moves do not freeze the page. */

import { type CheckedList, CheckJob, most_check_bytes, unreadable_report } from "#wasm";
import type { PuzzleOptions, Report } from "../api/types.js";
import { words } from "../words/element.js";

const SLICE_MS = 12;

export interface Submission {
  readonly name?: string;
  readonly content: string | Blob;
}

export interface CheckResult {
  report: Report;
  /** Absent when the text could not be opened. The holder frees it: it keeps the whole text. */
  list?: CheckedList;
}

/** Unlike a timer, a message is not slowed down in a background tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

async function startJob({ content }: Submission, puzzle: PuzzleOptions, loadsGame: boolean): Promise<CheckJob> {
  const size = typeof content === "string" ? content.length : content.size;
  if (size > most_check_bytes()) throw new Error(words.check.tooLarge(most_check_bytes() / 2 ** 20));
  if (typeof content === "string") return new CheckJob(new TextEncoder().encode(content), puzzle, loadsGame);
  const buffer = await content.arrayBuffer().catch(() => Promise.reject(new Error(words.check.cannotOpen)));
  return new CheckJob(new Uint8Array(buffer), puzzle, loadsGame);
}

/**
 * With `loadsGame`, the legal moves are also put on a timeline. `onProgress` gets a percentage, and returns whether
 * the result is still wanted.
 */
export async function runCheck(
  submission: Submission,
  puzzle: PuzzleOptions,
  loadsGame: boolean,
  onProgress: (percent: number) => boolean,
): Promise<CheckResult | undefined> {
  const job = await startJob(submission, puzzle, loadsGame).catch((error: Error) => error);
  if (job instanceof Error) return { report: unreadable_report(job.message) };
  for (let sliceEnd = performance.now() + SLICE_MS; !job.work(); ) {
    if (performance.now() < sliceEnd) continue;
    if (!onProgress(job.progress())) {
      job.free();
      return undefined;
    }
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
  const list = job.finish();
  return { report: list.report(), list };
}
