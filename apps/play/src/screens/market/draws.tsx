import type { Output } from '#client';
import { entriesOf, humanize } from '../../game/index.js';
import { Goods } from '../../parts/index.js';

const REVEAL_MS = 140;

/** What a banner gave, turned over one draw after another. */
export const Draws = ({ draws }: { draws: Output<'gacha.draw'>['draws'] }) => (
  <div className="draws">
    {draws.map(({ rewards, duplicates, tags }, place) => (
      <div
        key={place}
        className={tags.length > 0 ? 'draw-card lucky' : 'draw-card'}
        style={{ animationDelay: `${place * REVEAL_MS}ms` }}
      >
        <Goods goods={rewards} large />
        {tags.length > 0 && <small className="highlight">{tags.map(humanize).join(', ')}</small>}
        {entriesOf(duplicates).length > 0 && (
          <>
            <small className="muted">In place of</small>
            <Goods goods={duplicates} />
          </>
        )}
      </div>
    ))}
  </div>
);
