import { clamp } from './geometry.js';
import type { BattleScene } from './scene.js';

/** A hidden tab gets no frames, and should go on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** The clock of a scene. It asks the browser for frames only while it plays. */
export class Playback {
  tick = 0;
  speed = 1;
  isPlaying = false;
  private request = 0;
  private readonly listeners = new Set<() => void>();

  constructor(readonly scene: BattleScene) {}

  /** Calls the listener at every frame and every other change. Returns a function that unsubscribes. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** It pauses by itself at the end. Call it again when a live scene has grown. */
  play(): void {
    if (this.isPlaying) return;
    this.isPlaying = true;
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      const ticks = Math.min(LONGEST_FRAME_SECONDS, (now - last) / 1000) * this.scene.log.ticksPerSecond * this.speed;
      last = now;
      this.request = requestAnimationFrame(advance);
      this.seek(this.tick + ticks);
    };
    this.request = requestAnimationFrame(advance);
    this.notify();
  }

  pause(): void {
    cancelAnimationFrame(this.request);
    this.isPlaying = false;
    this.notify();
  }

  /** Pauses or plays. At the end of the battle, it plays again from the start. */
  toggle(): void {
    if (this.isPlaying) return this.pause();
    if (this.tick >= this.scene.length) this.tick = 0;
    this.play();
  }

  /** Whether it has shown every event so far. */
  get isCaughtUp(): boolean {
    return this.tick >= this.scene.log.ticks;
  }

  seek(tick: number): void {
    this.tick = clamp(tick, 0, this.scene.length);
    if (this.tick === this.scene.length) this.pause();
    else this.notify();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
