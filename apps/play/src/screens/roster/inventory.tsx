import { useState } from 'react';
import { rarityColor } from '#render';
import { type Amounts, parseAsset, plural, spareOf, toast, useCatalogue, useGuild } from '../../game/index.js';
import { Action, Art, Confirm, Goods, Sheet } from '../../parts/index.js';
import { AssetSummary, describeGrants } from '../common/asset-summary.js';
import { Preview, Tooltips } from './stats.js';

function Upgrade({ relicId }: { relicId: string }) {
  const guild = useGuild();
  const catalogue = useCatalogue();
  const relic = guild.relics.find((one) => one.relicId === relicId);
  const step = relic && catalogue.settings.relicUpgrades[relic.level - 1];
  if (!step) return null;
  const level = relic.level + 1;
  const carrier = guild.roster.find(({ equippedRelicId }) => equippedRelicId === relicId);
  // One copy always stays, even if nobody carries it.
  const usable = Math.min(spareOf(guild, `relic:${relicId}`), relic.count - 1);
  return (
    <div className="card stack">
      <h3>Level {level}</h3>
      {carrier ? (
        <Preview vesselId={carrier.vesselId} change={{ relicLevels: { [relicId]: level } }} />
      ) : (
        <small>{describeGrants(catalogue, catalogue.entry('perks', step.perkId) ?? {})}</small>
      )}
      <small className={usable < step.copies ? 'lacking' : 'muted'}>
        It uses up {plural(step.copies, 'extra copy', 'extra copies')}. You have {usable}.
      </small>
      <Action
        tone="green"
        icon="up"
        op="relics.upgrade"
        input={{ relicId }}
        price={step.cost}
        disabled={usable < step.copies}
        onDone={() => toast(`It is now level ${level}.`)}
      >
        Upgrade
      </Action>
    </div>
  );
}

function Details({ asset, onClose }: { asset: string; onClose: () => void }) {
  const catalogue = useCatalogue();
  const { kind, id } = parseAsset(asset);
  const spare = spareOf(useGuild(), asset);
  const sellsFor: Amounts | undefined = Object(catalogue.entry(kind, id)).sellsFor;
  return (
    <Sheet title={catalogue.name(kind, id)} onClose={onClose}>
      <AssetSummary asset={asset} note={`${spare} spare`} />
      {kind === 'relics' && <Tooltips tooltips={catalogue.entry('relics', id)?.tooltips ?? []} />}
      {kind === 'relics' && <Upgrade relicId={id} />}
      {sellsFor && spare > 0 && catalogue.hasPlugin('shop') && (
        <Confirm label="Sell one" op="shop.sell" input={{ asset, count: 1 }} onDone={onClose}>
          <Goods goods={sellsFor} large />
        </Confirm>
      )}
    </Sheet>
  );
}

export function Inventory() {
  const guild = useGuild();
  const catalogue = useCatalogue();
  const [open, setOpen] = useState<string>();
  const sections = [
    { title: 'Relics', kind: 'relic', stock: guild.relics.map((relic) => ({ ...relic, id: relic.relicId })) },
    { title: 'Items', kind: 'item', stock: guild.items },
    { title: 'Artifacts', kind: 'artifact', stock: guild.artifacts },
  ];
  return (
    <div className="page">
      {sections
        .filter(({ stock }) => stock.length > 0)
        .map(({ title, kind, stock }) => (
          <section key={kind} className="stack">
            <h2>{title}</h2>
            <div className="tiles">
              {stock.map(({ id, count, equipped, ...rest }) => (
                <button
                  key={id}
                  type="button"
                  className="tile"
                  style={{ color: rarityColor(Object(catalogue.entry(`${kind}s`, id)).rarity) }}
                  onClick={() => setOpen(`${kind}:${id}`)}
                >
                  {'level' in rest && rest.level !== 1 && <span className="ribbon">Level {String(rest.level)}</span>}
                  <Art asset={`${kind}:${id}`} size={72} bare />
                  <h3>{catalogue.name(`${kind}s`, id)}</h3>
                  <small className="muted">
                    ×{count} {equipped > 0 && `· ${equipped} in use`}
                  </small>
                </button>
              ))}
            </div>
          </section>
        ))}
      {open && <Details asset={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
