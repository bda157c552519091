/** Past this, more pixels cost time and cannot be seen. */
const MAX_PIXEL_RATIO = 3;
/** Safari on a phone draws nothing on a canvas that is much larger. */
const MAX_PIXELS = 12_000_000;

/** Keeps a canvas's pixels equal to the device's at whatever size CSS gives it. Drawing is in CSS pixels. */
export class Screen {
  readonly context: CanvasRenderingContext2D;
  width = 0;
  height = 0;
  pixelRatio = 1;
  private readonly observer: ResizeObserver;

  /** CSS must set the canvas's width and height. `onResize` is called after each change, which clears the canvas. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    onResize: () => void,
  ) {
    this.context = canvas.getContext('2d')!;
    this.measure();
    this.observer = new ResizeObserver(() => {
      this.measure();
      onResize();
    });
    this.observer.observe(canvas);
  }

  /** Starts a frame, with the origin at the top left. */
  begin(): CanvasRenderingContext2D {
    this.context.setTransform(this.pixelRatio, 0, 0, this.pixelRatio, 0, 0);
    return this.context;
  }

  /** Where on the canvas a pointer event happened. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): { x: number; y: number } {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  destroy(): void {
    this.observer.disconnect();
  }

  private measure(): void {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    this.pixelRatio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio, Math.sqrt(MAX_PIXELS / (this.width * this.height)));
    this.canvas.width = Math.round(this.width * this.pixelRatio);
    this.canvas.height = Math.round(this.height * this.pixelRatio);
  }
}
