/** What any puzzle can have. Rust checks the options against the same. */

export const MOST_DISKS = 64;

/** The pegs as options name them, whatever `labels` shows. */
export const PEG_LETTERS = "ABCDEFGH";
