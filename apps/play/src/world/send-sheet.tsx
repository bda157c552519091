import { useState } from 'react';
import { type Allegiance, areAllies, type Point } from '#render';
import { formatNumber, formatSpan, useCatalogue, useChange, useGuild } from '../game/index.js';
import { Art, Button, Icon, Sheet, Tabs } from '../parts/index.js';
import { takesOrders } from './marches.js';
import type { Order } from './orders.js';
import { leaderOf, marchText } from './words.js';
import { useWorld } from './world.js';

const ROLES = [
  { id: 'main', label: 'Fight the garrison' },
  { id: 'demolition', label: 'Break the walls' },
] as const;

interface SendSheetProps {
  order: Order;
  to: Point & Allegiance;
  title: string;
  onClose: () => void;
}

/** Chooses who carries an order out: heroes from home, or a march that is already out. */
export function SendSheet({ order: { label, ...order }, to, title, onClose }: SendSheetProps) {
  const { worldId, home, marches, scene, select } = useWorld();
  const [guild, catalogue] = [useGuild(), useCatalogue()];
  const { lineupSize, world: settings } = catalogue.settings;
  const { change, isBusy } = useChange();
  const free = guild.roster.filter(({ away, equippedRelicId, retired }) => !away && equippedRelicId && !retired);
  const [wanted, setWanted] = useState(guild.lineup.map(({ vesselId }) => vesselId));
  const [role, setRole] = useState(order.role);
  const chosen = wanted.filter((id) => free.some(({ vesselId }) => vesselId === id));
  const toggle = (id: string) =>
    setWanted(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const hasRoom = marches.length < settings.marchesPerGuild;
  const input = { worldId, ...order, role, x: to.x, y: to.y };

  async function send(marchId?: number) {
    // A hero of the team keeps its place in the formation.
    const lineup = chosen.map((vesselId) => guild.lineup.find((slot) => slot.vesselId === vesselId) ?? { vesselId });
    const march = await (marchId
      ? change('marches.order', { ...input, marchId })
      : change('marches.send', { ...input, lineup }));
    onClose();
    if (march) select(undefined);
  }

  const seconds = Math.hypot(to.x - home.x, to.y - home.y) * settings.secondsPerTile;
  const isAttack =
    ['plunder', 'siege', 'occupy'].includes(order.order) && !!(to.guildId ?? to.allianceId) && !areAllies(to, home);
  const footer = hasRoom && free.length > 0 && (
    <Button tone="gold" size="large" disabled={chosen.length === 0} isBusy={isBusy} onClick={() => void send()}>
      Send march
    </Button>
  );
  return (
    <Sheet title={`${label}: ${title}`} onClose={onClose} footer={footer}>
      {role && <Tabs tabs={ROLES} current={role} onChange={setRole} />}
      {isAttack && (home.shieldUntil ?? 0) > scene.now() && <p className="world-war">This ends your home's shield.</p>}
      {marches.filter(takesOrders).map((march) => (
        <div key={march.id} className="card row">
          <Art asset={`vessel:${march.vessels[0]!.vesselId}`} size={40} />
          <div className="grow">
            <h3>{leaderOf(catalogue, march)}</h3>
            <small className="muted">{marchText(march)}</small>
          </div>
          <Button isBusy={isBusy} onClick={() => void send(march.id)}>
            Redirect
          </Button>
        </div>
      ))}
      {footer ? (
        <>
          <div className="world-heroes" role="group" aria-label="Heroes">
            {free.map(({ vesselId }) => (
              <button
                key={vesselId}
                type="button"
                aria-pressed={chosen.includes(vesselId)}
                disabled={chosen.length >= lineupSize && !chosen.includes(vesselId)}
                onClick={() => toggle(vesselId)}
              >
                <Art asset={`vessel:${vesselId}`} size={56} />
                <small>{catalogue.name('vessels', vesselId)}</small>
                <Icon name="check" />
              </button>
            ))}
          </div>
          <p className="muted">
            {seconds > 0 && `It takes ${formatSpan(seconds * 1000)} or more. `}
            They can carry {formatNumber(chosen.length * settings.loadPerVessel)}, and cannot fight at home until they
            are back.
          </p>
        </>
      ) : (
        <p className="muted">
          {hasRoom ? 'No hero with a relic is at home.' : 'You have as many marches out as you may.'}
        </p>
      )}
    </Sheet>
  );
}
