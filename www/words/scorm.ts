import { moves } from "./language.js";

/** The words of a SCORM package in a course system. */
export const scormWords = {
  resumedWithout: (count: bigint) =>
    `Your ${moves(count)} so far were too many to store one by one. You go on from where they led, and they still count.`,
  resumeFailed: "Your saved game could not be read, so the exercise starts again.",
  otherPuzzle: "This is not the puzzle that was set, so it earns no score.",
  notScored: "You had help, so there is no score. Press Reset, and solve it on your own.",
  notScoredStartOver: "You had help, so there is no score. Start over, and solve it on your own.",
  startOver: "Start over",
  startedOver: "You are at the start of the puzzle that was set.",
  backToMyGame: "Back to my game",
  earlierGameOpen: "Your earlier game is open.",
  backToOtherGame: "Back to my other game",
  savedGameFound: "The course has a game from your last visit. You can open it, or go on with this one.",
  savedWorkFound: "The course has your work from an earlier visit. You can open it, or go on with this.",
  openSavedWork: "Open saved work",
  savedWorkOpen: "Your earlier work is open.",
  backToOtherWork: "Back to my other work",
  savedWorkDamaged: "Your saved work could not be read, so you start again.",
  programTooLong:
    "Your program is too long for the course to keep. Its score is recorded, but copy the program to a file before you leave.",
  openSavedGame: "Open saved game",
  /** On a phone these share two lines with the button, so they must be short. */
  line: {
    solveOnYourOwn: "No score yet. Solve the puzzle without help to earn one.",
    watchToTheEnd: "No score yet. Watch to the end to earn one.",
    doTheTasks: "No score yet. Each task that you finish adds to it.",
    runIt: "No score yet. Run your function to earn one.",
    runProgram: "No score yet. Run your program to earn one.",
    score: (score: number, isPartial?: boolean) => `Score${isPartial ? " so far" : ""}: ${score} of 100.`,
    belowBest: (score: number, best: number) => `This game: ${score}. Best: ${best}.`,
    current: (score: number) => `This game: ${score} of 100.`,
    held: (score: number) => `Your recorded score is ${score}.`,
    recorded: "Recorded.",
    sending: "Saving…",
    notRecorded: "Not recorded yet.",
    recordedWithoutMoves: "Recorded. Moves not saved.",
    progressRefused: "The course did not accept your progress.",
    notRecording: "The course is not recording.",
    workMayBeLost: "Your work may be lost.",
    noCredit: "This visit is not recorded.",
    retry: "Send again",
  },
};
