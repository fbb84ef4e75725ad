import type { Panel } from "../api/from-rust.js";
import { number } from "./language.js";

/** The page's own words stay out of the element's script. */
export const pageWords = {
  title: "Tower of Hanoi",
  noScript: "The Tower of Hanoi needs JavaScript and WebAssembly. Switch them on, and reload the page.",
  dismiss: "Dismiss",
  linkTooLong: (most: number) =>
    `This link is over ${number(most)} characters long, so many sites would cut it short. As much of it as is sound is open.`,
  recordDropped:
    "This game has too many moves for a link. The link now holds the current position as its start, without the moves that led to it.",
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
    link: "Link",
    handIn: "This link replays your game. You can hand it in.",
    iframe: "Iframe, for a course system",
    snippet: "Script and tag, for your own site",
    copyLink: "Copy link",
    copyIframe: "Copy iframe",
    copySnippet: "Copy script and tag",
    files: "Files, which need no host",
    downloadScript: "Download hanoi.js",
    downloadPage: "Download HTML file",
    downloadScorm: "Download SCORM 1.2 zip",
    needsHost:
      "This page is a file on your computer. A link or an iframe needs a host: put the HTML file on a website and share from there, or hand out one of the files below.",
    copied: "Copied.",
    copyRefused: "The browser refused to copy. The text is selected, so copy it with Ctrl+C.",
    downloaded: (name: string) => `Made ${name}. If no download started, open this page in a tab of its own.`,
  },
};
