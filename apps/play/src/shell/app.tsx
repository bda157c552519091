import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { Link, Route, Switch } from 'wouter';
import { BattleScreen } from '../battle/battle-screen.js';
import { LiveScreen } from '../battle/live-screen.js';
import { Catalogue, CatalogueContext, GUILD_KEY, useSession } from '../game/index.js';
import { Loading } from '../parts/index.js';
import { FightScreen } from '../screens/fight.js';
import { WorldScreen } from '../world/world-screen.js';
import { Answers } from './answers.js';
import { Toasts } from './toasts.js';

export function App() {
  const session = useSession();
  const { client, queries, changes } = session;
  const start = useQuery({
    queryKey: ['start'],
    staleTime: 'static',
    async queryFn() {
      await session.signIn();
      await client.connect();
      queries.setQueryData(GUILD_KEY, await client.call('guild.get'));
      const { derivedHash } = await client.call('content.release');
      return new Catalogue(await client.call('content.catalogue', { hash: derivedHash }));
    },
  });
  useEffect(() => void (start.data && changes.resume()), [start.data, changes]);
  if (!start.data) return <Loading query={start} />;
  return (
    <CatalogueContext value={start.data}>
      <Switch>
        <Route path="/battle/:id">{({ id }) => <BattleScreen key={id} id={id} />}</Route>
        <Route path="/live/:id">{({ id }) => <LiveScreen key={id} id={id} />}</Route>
        <Route>
          <div className="frame">
            <header className="top" />
            <main>
              <Switch>
                <Route path="/world" component={WorldScreen} />
                <Route path="/fight/:id">{({ id }) => <FightScreen encounterId={id} />}</Route>
                <Route>
                  <div className="page">
                    {start.data.all('encounters').map(({ id, name }) => (
                      <Link key={id} href={`/fight/${id}`}>
                        {name}
                      </Link>
                    ))}
                  </div>
                </Route>
              </Switch>
            </main>
            <nav className="menu" />
          </div>
        </Route>
      </Switch>
      <Answers />
      <Toasts />
    </CatalogueContext>
  );
}
