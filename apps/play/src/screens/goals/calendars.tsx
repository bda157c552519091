import { entriesOf, plural, useCatalogue, useRead } from '../../game/index.js';
import { Action, Art, Countdown, Empty, Loading, Reward } from '../../parts/index.js';
import { Hero } from '../common/hero.js';

export function Calendars() {
  const catalogue = useCatalogue();
  const query = useRead('logins.list', {});
  if (!query.data) return <Loading query={query} />;
  if (query.data.calendars.length === 0) return <Empty icon="gift">There is no gift for you today.</Empty>;
  return (
    <div className="page">
      {query.data.calendars.map(({ id, day: today, days, claimed, streak, resetsAt }) => (
        <section key={id} className="stack">
          <Hero
            title={catalogue.name('loginCalendars', id)}
            text={catalogue.entry('loginCalendars', id)?.description}
            seed={id}
            mood="dusk"
          >
            <div className="row spread">
              <b>{streak > 0 && `${plural(streak, 'day')} in a row`}</b>
              {claimed ? (
                <Countdown label="Next gift in" to={resetsAt} />
              ) : (
                <Action tone="green" icon="gift" op="logins.claim" input={{ id }}>
                  Claim day {today}
                </Action>
              )}
            </div>
          </Hero>
          <div className="tiles">
            {days.map((reward, place) => {
              const day = place + 1;
              const isTaken = day < today || (day === today && claimed);
              return (
                <div key={day} className={isTaken ? 'tile spent' : 'tile'} aria-current={day === today && !claimed}>
                  <h3>{isTaken ? 'Claimed' : `Day ${day}`}</h3>
                  <Art asset={entriesOf(reward.rewards)[0]?.[0] ?? 'offer:chest'} size={56} bare />
                  <Reward of={reward} />
                </div>
              );
            })}
          </div>
        </section>
      ))}
    </div>
  );
}
