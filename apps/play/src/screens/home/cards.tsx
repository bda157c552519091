import { Link } from 'wouter';
import { entriesOf, formatNumber, useCatalogue, usePluginRead } from '../../game/index.js';
import { Action, Countdown, Goods, Icon } from '../../parts/index.js';
import { isClaimable, QuestCard } from '../goals/quests.js';

/** One that can be claimed, or else the one that is nearest to done. */
export function NextQuest() {
  const open =
    usePluginRead('quests', 'quests.list')?.quests.filter(({ claimed, locked }) => !claimed && !locked) ?? [];
  const quest =
    open.find(isClaimable) ?? open.toSorted((one, other) => one.goal - one.progress - (other.goal - other.progress))[0];
  return quest && <QuestCard quest={quest} />;
}

export function Incomes() {
  const catalogue = useCatalogue();
  const incomes = usePluginRead('idle', 'idle.list')?.incomes.filter(({ locked }) => !locked);
  return incomes?.map(({ id, gathered, perHour, fullAt }) => {
    const rates = entriesOf(perHour).map(([asset, rate]) => `${formatNumber(rate)} ${catalogue.assetName(asset)}`);
    return (
      <article key={id} className="card row">
        <span className="emblem">
          <Icon name="chest" />
        </span>
        <div className="grow">
          <h3>{catalogue.name('incomes', id)}</h3>
          <p className="muted">
            <small>
              {rates.length > 0 ? `${rates.join(', ')} an hour` : catalogue.entry('incomes', id)?.description}
            </small>
          </p>
          {rates.length > 0 && <Countdown label="Full in" to={fullAt} />}
        </div>
        {entriesOf(gathered).length > 0 && (
          <Action tone="green" size="small" op="idle.collect" input={{ incomeId: id }}>
            Collect <Goods goods={gathered} />
          </Action>
        )}
      </article>
    );
  });
}

export function Events() {
  const catalogue = useCatalogue();
  const { events = [], upcoming = [] } = usePluginRead('events', 'events.list') ?? {};
  const pathsOf = (adds: Record<string, string[]> = {}) => [
    ...(adds.encounters ?? []).map((id) => [`/fight/${id}`, catalogue.name('encounters', id)] as const),
    ...(adds.shops ?? []).map((id) => [`/shop?id=${id}`, catalogue.name('shops', id)] as const),
    ...(adds.banners ?? []).map((id) => ['/summon', catalogue.name('banners', id)] as const),
  ];
  return [...events, ...upcoming].map((event) => {
    const running = events.find((one) => one === event);
    return (
      <article key={event.id + event.startsAt} className="card event stack tight">
        <div className="row">
          <h3 className="grow">{event.name}</h3>
          <Countdown label={running ? 'Ends in' : 'Begins in'} to={running ? event.endsAt : event.startsAt} />
        </div>
        <small className="muted">{event.description}</small>
        <div className="row wrap">
          {pathsOf(running?.adds).map(([path, name]) => (
            <Link key={path + name} href={path} className="button small">
              {name}
            </Link>
          ))}
        </div>
      </article>
    );
  });
}
