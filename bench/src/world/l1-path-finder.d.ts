declare module 'l1-path-finder' {
  import type { NdArray } from 'ndarray';

  export default function createPlanner(blocked: NdArray): {
    search(x1: number, y1: number, x2: number, y2: number, path: number[]): number;
  };
}
