/** A frame that is later than this counts as this long, so that a stall does not turn into a leap. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Asks for animation frames only while there is something to do and someone to see it. */
export class AnimationLoop {
  private request?: number;
  private lastTime?: number;
  private isInView = false;
  private readonly observer = new IntersectionObserver((entries) => {
    this.isInView = entries.at(-1)?.isIntersecting ?? false;
    this.onVisibilityChange();
  });

  /** `onFrame` gets the seconds since the last frame of this run. */
  constructor(
    private readonly element: Element,
    private readonly onFrame: (seconds: number) => void,
    private readonly onVisibilityChange: () => void,
  ) {}

  get isVisible(): boolean {
    return this.isInView && !this.element.ownerDocument.hidden;
  }

  connect(): void {
    this.observer.observe(this.element);
    this.element.ownerDocument.addEventListener("visibilitychange", this.onVisibilityChange);
  }

  disconnect(): void {
    this.observer.disconnect();
    this.element.ownerDocument.removeEventListener("visibilitychange", this.onVisibilityChange);
    this.isInView = false;
  }

  requestFrame(): void {
    this.request ??= requestAnimationFrame((time) => {
      const seconds = Math.min((time - (this.lastTime ?? time)) / 1000, LONGEST_FRAME_SECONDS);
      this.request = undefined;
      this.onFrame(seconds);
      this.lastTime = this.request === undefined ? undefined : time;
    });
  }
}
