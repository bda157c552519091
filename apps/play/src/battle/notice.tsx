import type { ReactNode } from 'react';
import { useGoBack } from '../game/index.js';
import { Button, Empty } from '../parts/index.js';

/** Fills the screen while there is no battle to show, and keeps the way back in sight. */
export const Notice = ({ children }: { children: ReactNode }) => (
  <div className="battle-notice">
    {children}
    <Button tone="ghost" icon="back" onClick={useGoBack()}>
      Back
    </Button>
  </div>
);

export const FailedBattle = () => (
  <Notice>
    <Empty icon="shield">This battle could not be fought. Whatever it cost has been given back.</Empty>
  </Notice>
);
