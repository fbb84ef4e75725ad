/** Keeps the keyboard and the scrolled pane at what matters now. */
export class Attention {
  private toFocus?: string[];
  private toReveal?: string;

  constructor(
    private readonly root: ShadowRoot,
    private readonly redraw: () => void,
    /** Where the focus goes when its control has done its job and gone. */
    private readonly heirs: string[],
  ) {}

  focusSoon(selectors: string[]): void {
    this.toFocus = selectors;
    this.redraw();
  }

  revealSoon(selector: string): void {
    this.toReveal = selector;
    this.redraw();
  }

  around(render: () => void): void {
    const { root } = this;
    const focused = root.activeElement;
    render();
    const selectors = this.toFocus ?? (focused && !focused.isConnected ? this.heirs : []);
    const [target] = selectors.flatMap((selector) => root.querySelector<HTMLElement>(selector) ?? []);
    target?.focus({ preventScroll: true });
    // A new task is read from its top.
    this.reveal(this.toReveal && !target?.matches("h2") ? root.querySelector(this.toReveal) : target);
    this.toFocus = this.toReveal = undefined;
  }

  /** `scrollIntoView` would scroll the host's page too. */
  private reveal(element?: Element | null): void {
    const pane = element?.closest(".pane");
    if (!element || !pane) return;
    const margin = 12;
    const [wanted, room] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
    if (element.matches("h2")) pane.scrollTop = 0;
    else pane.scrollTop += Math.min(wanted.top - margin - room.top, Math.max(0, wanted.bottom + margin - room.bottom));
  }
}
