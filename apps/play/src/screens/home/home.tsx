import { Link } from 'wouter';
import { useCatalogue, useGuild, useOpenBattle, usePluginRead, useRead, useStats } from '../../game/index.js';
import { Action, Button, Power } from '../../parts/index.js';
import { lineupOf, Troop } from '../common/troop.js';
import { Events, Incomes, NextQuest } from './cards.js';
import { HallScene } from './hall-scene.js';

/** The campaign's next step. Failing that, the first encounter that is not yet won, or any that is open. */
function useNextEncounter() {
  const steps = usePluginRead('campaigns', 'guild.campaigns')?.campaigns.flatMap(({ encounters }) => encounters) ?? [];
  const open = useRead('encounters.list', {}).data?.encounters.filter(({ locked }) => !locked) ?? [];
  const statusOf = (id: string) => steps.find((step) => step.id === id)?.status;
  const next =
    open.find(({ id }) => statusOf(id) === 'open') ??
    open.find(({ id, cleared }) => !cleared && !statusOf(id)) ??
    open.find(({ id }) => statusOf(id) !== 'locked');
  return useCatalogue().entry('encounters', next?.id);
}

function NextBattle() {
  const catalogue = useCatalogue();
  const encounter = useNextEncounter();
  const openBattle = useOpenBattle();
  const live = useRead('battles.list', { side: 'both', limit: 10 }).data?.battles.find(
    ({ status }) => status === 'live',
  );
  if (live) {
    return (
      <Button tone="green" size="large" icon="play" onClick={() => openBattle(live.id, true)}>
        Return to your battle
      </Button>
    );
  }
  if (!encounter) return null;
  return (
    <>
      <Action
        tone="gold"
        size="large"
        icon="swords"
        op="battles.start"
        input={{ encounterId: encounter.id }}
        price={encounter.cost}
      >
        Battle
      </Action>
      <Link href={`/fight/${encounter.id}`} className="muted">
        Next: <b>{catalogue.name('encounters', encounter.id)}</b>
      </Link>
    </>
  );
}

export function Home() {
  const guild = useGuild();
  const isUnnamed = useRead('guild.name', {}).data?.isDefault;
  return (
    <>
      <section className="hall">
        <HallScene />
        <header>
          <h1>{isUnnamed ? 'Your guild' : guild.name}</h1>
          <div className="row">
            <Power value={useStats()?.power} />
            {isUnnamed && (
              <Link href="/settings" className="button small">
                Name it
              </Link>
            )}
          </div>
        </header>
        <Link href="/formation" aria-label="Your team">
          <Troop units={lineupOf(guild)} size={120} />
        </Link>
        <div className="next-battle">
          <NextBattle />
        </div>
      </section>
      <div className="page">
        <div className="cards">
          <NextQuest />
          <Incomes />
          <Events />
        </div>
      </div>
    </>
  );
}
