import { useState } from 'react';
import { entriesOf, useGuild, useSession, useStore } from '../game/index.js';
import { Action, Button, Sheet } from '../parts/index.js';
import { AssetSummary } from '../screens/common/asset-summary.js';

/** A reward that waits for the player to pick one of its options. */
export function Choice() {
  const [choice] = useGuild().choices;
  const [postponedId, postpone] = useState<string>();
  const isOtherShown = useStore(useSession().answers).length > 0;
  if (!choice || isOtherShown) return null;
  if (choice.id === postponedId) {
    return (
      <Button className="waiting-choice" tone="green" icon="gift" onClick={() => postpone(undefined)}>
        Pick a reward
      </Button>
    );
  }
  return (
    <Sheet key={choice.id} title="Pick a reward" onClose={() => postpone(choice.id)}>
      {choice.options.map((goods, option) => (
        <div key={option} className="card row">
          <div className="stack grow">
            {entriesOf(goods).map(([asset, amount]) => (
              <AssetSummary key={asset} asset={asset} amount={amount} />
            ))}
          </div>
          <Action tone="gold" size="small" op="guild.pick" input={{ id: choice.id, option }}>
            Take
          </Action>
        </div>
      ))}
    </Sheet>
  );
}
