import type { Output } from '#client';
import { formatNumber, humanize, useCatalogue, useRead } from '../../game/index.js';
import { Action, Countdown, Empty, Icon, Loading, Meter, Reward } from '../../parts/index.js';

type Quest = Output<'quests.list'>['quests'][number];

export const isClaimable = ({ progress, goal, claimed, locked }: Quest): boolean =>
  progress >= goal && !claimed && !locked;

export function QuestCard({ quest }: { quest: Quest }) {
  const catalogue = useCatalogue();
  const { id, goal, claimed } = quest;
  const progress = Math.min(quest.progress, goal);
  const name = catalogue.name('quests', id);
  return (
    <article className={claimed ? 'card row spent' : 'card row'} aria-label={name}>
      <span className="emblem">
        <Icon name={claimed ? 'check' : 'scroll'} />
      </span>
      <div className="stack tight grow">
        <div>
          <h3>{name}</h3>
          <small className="muted">{catalogue.entry('quests', id)?.description}</small>
        </div>
        {!claimed && <Meter label="Progress" tone={progress === goal ? 'green' : 'gold'} value={progress} max={goal} />}
      </div>
      <div className="stack tight end">
        <Reward of={quest} />
        {isClaimable(quest) ? (
          <Action tone="green" size="small" op="quests.claim" input={{ id }}>
            Claim
          </Action>
        ) : (
          <small className="muted">{claimed ? 'Claimed' : `${formatNumber(progress)} / ${formatNumber(goal)}`}</small>
        )}
      </div>
    </article>
  );
}

/** What can be claimed comes first, then what is nearest to done, and last what has been claimed. */
const stepsLeft = ({ claimed, goal, progress }: Quest) =>
  claimed ? Number.MAX_SAFE_INTEGER : Math.max(0, goal - progress);

export function Quests() {
  const query = useRead('quests.list', {});
  if (!query.data) return <Loading query={query} />;
  const quests = query.data.quests.toSorted((one, other) => stepsLeft(one) - stepsLeft(other));
  if (quests.length === 0) return <Empty icon="scroll">There are no quests for you now.</Empty>;
  return (
    <div className="page">
      {quests.filter(isClaimable).length > 1 && (
        <Action tone="green" op="quests.claimAll" input={{}}>
          Claim all
        </Action>
      )}
      {[...new Set(quests.map(({ category }) => category))].map((category) => {
        const group = quests.filter((quest) => quest.category === category);
        return (
          <section key={category} className="stack">
            <div className="row">
              <h2 className="grow">{humanize(category ?? 'quests')}</h2>
              <Countdown label="New in" to={group[0]?.resetsAt} />
            </div>
            <div className="cards">
              {group.map((quest) => (
                <QuestCard key={quest.id} quest={quest} />
              ))}
            </div>
          </section>
        );
      })}
    </div>
  );
}
