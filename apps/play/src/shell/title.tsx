import type { ReactNode } from 'react';
import { HallScene } from '../screens/home/hall-scene.js';

/** The first screen, which also stands while the game loads. */
export const Title = ({ children }: { children: ReactNode }) => (
  <div className="title">
    <HallScene />
    <header>
      <h1>{document.title}</h1>
      <p>Raise a guild. Arm it with relics. Take the road.</p>
    </header>
    <div>{children}</div>
  </div>
);
