/** The contents of one tab. It is made when the tab is first opened, and asked for nothing while closed. */
export interface PanelView {
  template(): unknown;
  /** For what can only be done once the template is in the document. */
  rendered?(): void;
}
