/** The element shows these on its tabs, and Share offers them in this order. */
export const TAB_NAMES = {
  recursion: "Recursion",
  moves: "Moves",
  map: "Map",
  learn: "Learn",
  build: "Build",
  write: "Write",
  check: "Check",
};
