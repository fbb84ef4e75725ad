import type { Format } from "./from-rust.js";

/**
 * What someone has typed or ticked in the views, and no option holds. It is plain data that JSON can carry, and views
 * read it afresh at each render, so the page can bring it back after a reload.
 */
export interface Notes {
  /** The text in the Check panel's box. */
  typed?: string;
  showsBinary?: boolean;
  exportFormat?: Format;
}
