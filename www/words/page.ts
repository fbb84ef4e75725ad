import type { Panel } from "../api/from-rust.js";
import { number } from "./language.js";

const RECORD_DROPPED =
  "This game has too many moves for a link. The link now holds the current position as its start, without the moves that led to it.";

/** The page's own words stay out of the element's script. */
export const pageWords = {
  title: "Tower of Hanoi",
  noScript: "The Tower of Hanoi needs JavaScript and WebAssembly. Switch them on, and reload the page.",
  dismiss: "Dismiss",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  linkTooLong: (most: number) =>
    `This link is over ${number(most)} characters long, so many sites would cut it short. The part that could be read is open.`,
  recordDropped: RECORD_DROPPED,
  addressDroppedRecord: (isKept: boolean) => `${RECORD_DROPPED} A reload ${isKept ? "keeps" : "loses"} the moves.`,
  listsNotKept: "These lists are too large to keep, or could not be read. After a reload you must add them again.",
  restoreFailed: "Some of what was on screen before the reload could not be brought back.",
  share: {
    open: "Share",
    close: "Close",
    controls: "Controls",
    controlNames: { full: "Everything", hand: "Exercise: no solution", watch: "Watch only", none: "Board only" },
    panel: "Panel",
    panelNames: { none: "None", recursion: "Recursion", moves: "Moves", map: "Map", check: "Check" } satisfies Record<
      Panel,
      string
    >,
    withProgress: "Include the moves made so far",
    startsHere: "The exercise starts from the position on the board, with no moves made.",
    startsAfresh: "The exercise starts from the beginning of this puzzle.",
    moreChoices: "More choices",
    tabs: "Tabs on offer",
    autoplay: "Start playing by itself",
    link: "Link",
    handInLink: "This link replays your game. You can hand it in.",
    tooLongToHandIn: "Your game has too many moves for a link.",
    handInFile: "The HTML file replays your game. You can download it and hand it in.",
    iframe: "Iframe, for a course system",
    snippet: "Script and tag, for your own site",
    copyLink: "Copy link",
    copyIframe: "Copy iframe",
    copySnippet: "Copy script and tag",
    linkHelp: "Send it to students, or put it on a slide.",
    course: "Course system",
    courseHelp: "Upload the zip to Moodle, Canvas or another course system as a SCORM activity.",
    file: "File",
    fileHelp: "One file that works with no internet.",
    picture: {
      heading: "Picture",
      help: "For a slide or a worksheet.",
      subject: "Show",
      subjects: { board: "The board", tree: "The call tree" },
      blank: "Blank, to fill in",
      download: (format: string) => `Download ${format}`,
      peg: (peg: string, disks: string[]) => `Peg ${peg}: ${disks.join(", ") || "empty"}.`,
      tree: (firstCall: string) => `Call tree: ${firstCall}`,
      blankBoard: "Empty pegs",
      blankTree: "A call tree with empty bars",
      noTree: "This puzzle needs no calls, so it has no call tree.",
      noPng: "The browser did not make the PNG. Download the SVG instead.",
    },
    html: "HTML",
    htmlHelp: "Paste the iframe into a course page, or the script and tag into your own site.",
    snippetHelp: "Paste the script and tag into your own site.",
    downloadScript: "Download hanoi.js",
    downloadPage: "Download HTML file",
    downloadScorm: "Download SCORM 1.2 zip",
    needsHost:
      "This page is a file on your computer. A link needs a host: put the HTML file on a website, and share from there.",
    packageHasSolver: 'To hide the solution from students, first choose "Exercise" above.',
    nothingToFinish: "No package was made: this puzzle starts at its goal, so students have nothing to finish.",
    tooLongToWatch: (minutes: number) =>
      `No package was made: the board would play for over ${minutes} minutes. Choose "Watch only", fewer disks or a higher speed.`,
    copied: "Copied.",
    copyRefused: "The browser refused to copy. The text is selected, so copy it with Ctrl+C.",
    downloaded: (name: string) => `Made ${name}. If no download started, open this page in a tab of its own.`,
  },
};
