/** The buttons and labels of Learn and Build. What a lesson or a run says is worded in Rust. */

import type { LineKind, SizeVerdict, Slot } from "../api/from-rust.js";
import { disks, duration, large, number } from "./language.js";

const VERDICTS: Record<SizeVerdict, string> = {
  optimal: "right",
  solved: "right, but longer",
  unfinished: "unfinished",
  illegal: "illegal move",
  endless: "never stops",
  failed: "ends with an error",
  silent: "prints nothing",
  unjudged: "no verdict",
};

export const learnWords = {
  lesson: "Lesson",
  place: (step: number, steps: number) => `${step} of ${steps}`,
  back: "Back",
  showMe: "Show me",
  next: "Next",
  check: "Check",
  yourAnswer: "your answer",
  typeSign: (sign: string) => `Type ${sign}`,
  facts: "Known so far",
  figure: "Call tree",
  wasWrong: "(wrong)",
  replies: { right: "Correct.", wrong: "Not yet.", remark: "" },
  shown: "Here is the answer.",
  answerFirst: "Finish this task first, or press Show me.",
  drags: (made: number, of?: number) => (of ? `Drags: ${made} of ${of}` : `Moves: ${number(made)}`),
  blockDrags: (made: number) => `Drags: ${number(made)}`,
  solved: (couldBeFewer: boolean) => (couldBeFewer ? "Fewer is possible" : "The fewest"),
  scoring: "Your first answer counts most. Show me gives no points.",
  resetBoard: "Start over",
  keys: "Keys: 1, 2 and 3 choose a peg.",
  hiddenValue: "?",

  race: {
    speed: "Speed",
    speedOf: (speed: number) => `${large(speed)} move${speed === 1 ? "" : "s"} a second`,
    timeLeft: (seconds: number) => `Time left: ${duration(seconds)}`,
    start: "Start",
    pause: "Pause",
  },

  summary: {
    score: (score: number) => `Your score: ${score} of 100`,
    toReview: "Worth another look:",
    nextLesson: (title: string) => `Next lesson: ${title}`,
    write: "Write it yourself",
    check: "Check a program of your own",
    again: "Start again",
    reallyAgain: "Yes, erase my answers and start again",
  },

  sizes: {
    name: "Disks",
    size: (count: number, verdict?: SizeVerdict) => `${disks(count)}: ${verdict ? VERDICTS[verdict] : "not tried"}`,
  },

  build: {
    title: "Build the function",
    tell: "hanoi must move n disks from source to target. A move takes one disk, and a call uses hanoi again.",
    ask: "Add lines with the + buttons. Then press Run.",
    lines: "Your function",
    add: {
      call: "+ call",
      move: "+ move",
      base: "+ base case",
      "base-move": "+ move in the base case",
    } satisfies Record<LineKind, string>,
    prompts: {
      stop: "At which n should it stop?",
      disks: "How many disks should this call move?",
      source: "From which peg?",
      target: "To which peg?",
      spare: "Which peg has this call not used yet?",
      from: "Move one disk from which peg?",
      to: "To which peg?",
    } satisfies Record<Slot, string>,
    slotNames: {
      stop: "base case",
      disks: "call, disks",
      source: "call, from",
      target: "call, to",
      spare: "call, spare",
      from: "move, from",
      to: "move, to",
    } satisfies Record<Slot, string>,
    slot: (line: number, name: string, value = "blank") => `${value}: line ${line}, ${name}`,
    faulty: "Faulty line: ",
    up: "Move line up",
    down: "Move line down",
    remove: "Remove line",
    moved: (line: number) => `It is now line ${line}.`,
    removed: (line: number) => `Line ${line} is removed.`,
    removeShort: "Remove",
    run: "Run",
    fillFirst: "Fill every blank before you run it.",
    addFirst: "Add a call or a move before you run it.",
    lastRun: "Last run.",
  },
};
