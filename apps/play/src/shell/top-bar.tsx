import { useState } from 'react';
import { Link } from 'wouter';
import { formatNumber, useCatalogue, useGuild, usePluginRead } from '../game/index.js';
import { Art, Countdown, Good, Sheet } from '../parts/index.js';

function Wallet({ onClose }: { onClose: () => void }) {
  const guild = useGuild();
  const catalogue = useCatalogue();
  return (
    <Sheet title="Wallet" onClose={onClose}>
      {catalogue.all('currencies').map(({ id, description, refill }) => (
        <div key={id} className="card row">
          <Art asset={id} size={36} />
          <div className="grow">
            <h3>{catalogue.assetName(id)}</h3>
            <p className="muted">{description}</p>
            {refill && <Countdown label={`+${refill.amount} in`} to={guild.refills[id]} />}
            {!!guild.debts[id] && <p className="lacking">You owe {formatNumber(guild.debts[id])} after a refund.</p>}
          </div>
          <b>
            {formatNumber(guild.wallet[id] ?? 0)}
            {refill && <span className="muted"> / {refill.cap}</span>}
          </b>
        </div>
      ))}
    </Sheet>
  );
}

export function TopBar() {
  const guild = useGuild();
  const catalogue = useCatalogue();
  const level = usePluginRead('tracks', 'tracks.list')?.level;
  const [isWalletOpen, setWalletOpen] = useState(false);
  const held = Object.entries(guild.wallet).filter(([id]) => catalogue.entry('currencies', id));
  return (
    <header className="top">
      <Link href="/settings" className="crest row" aria-label="Guild and settings">
        <Art asset={`guildmaster:${guild.guildmasterId}`} size={40} />
        {level && <span className="level">{level}</span>}
        <b>{guild.name}</b>
      </Link>
      <button type="button" className="wallet" title="Wallet" onClick={() => setWalletOpen(true)}>
        {held.map(([id, amount]) => (
          <Good key={id} asset={id} amount={amount} />
        ))}
      </button>
      {/* A countdown reads the guild again when it ends, which is when a currency refills. */}
      <span hidden>
        <Countdown to={Object.values(guild.refills).sort()[0]} />
      </span>
      {isWalletOpen && <Wallet onClose={() => setWalletOpen(false)} />}
    </header>
  );
}
