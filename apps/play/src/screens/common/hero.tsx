import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon, Landscape, type Mood } from '../../parts/index.js';

interface HeroProps {
  title: string;
  text?: ReactNode;
  /** Picks the hills, and the mood if none is given. */
  seed: string;
  mood?: Mood;
  /** Where the arrow in its corner leads. */
  backTo?: string;
  /** Stands on the ground of the picture. */
  children?: ReactNode;
}

/** The picture that opens a screen. */
export const Hero = ({ title, text, seed, mood, backTo, children }: HeroProps) => (
  <section className="hero">
    <Landscape seed={seed} mood={mood} />
    <header className="row">
      {backTo && (
        <Link href={backTo} className="button" aria-label="Back">
          <Icon name="back" />
        </Link>
      )}
      <div className="grow">
        <h1>{title}</h1>
        <p>{text}</p>
      </div>
    </header>
    {children}
  </section>
);
