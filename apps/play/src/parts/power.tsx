import { formatNumber } from '../game/index.js';
import { Icon } from './icon.js';

/** Nothing is shown in a game that has no measure of power. */
export const Power = ({ value }: { value: number | null | undefined }) =>
  typeof value === 'number' && (
    <b className="power" title="Power" role="img" aria-label={`Power ${formatNumber(value)}`}>
      <Icon name="swords" />
      {formatNumber(value)}
    </b>
  );
