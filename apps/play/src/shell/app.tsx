import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { Route, Switch } from 'wouter';
import { BattleScreen } from '../battle/battle-screen.js';
import { LiveScreen } from '../battle/live-screen.js';
import {
  Catalogue,
  CatalogueContext,
  hasPlayedBefore,
  language,
  useRead,
  useSession,
  useStore,
} from '../game/index.js';
import { Button, Loading } from '../parts/index.js';
import { Answers } from './answers.js';
import { Connection } from './connection.js';
import { Frame } from './frame.js';
import { Title } from './title.js';
import { Toasts } from './toasts.js';

/** Follows the live release, the guild's overlays and the player's language. */
function useCatalogueQuery() {
  const { client } = useSession();
  const locale = useStore(language);
  const hash = useRead('content.release', {}).data?.derivedHash ?? '';
  return useQuery({
    queryKey: ['content.catalogue', hash, locale],
    queryFn: () => client.call('content.catalogue', { hash, locale }),
    staleTime: 'static',
    placeholderData: keepPreviousData,
  });
}

function Game({ plugins }: { plugins: string[] }) {
  const { changes } = useSession();
  const query = useCatalogueQuery();
  const locale = useStore(language);
  const catalogue = useMemo(
    () => query.data && new Catalogue(query.data, plugins, locale),
    [query.data, plugins, locale],
  );
  useEffect(() => void changes.resume(), [changes]);
  if (!catalogue)
    return (
      <Title>
        <Loading query={query} />
      </Title>
    );
  return (
    <CatalogueContext value={catalogue}>
      <Switch>
        <Route path="/battle/:id">{({ id }) => <BattleScreen key={id} id={id} />}</Route>
        <Route path="/live/:id">{({ id }) => <LiveScreen key={id} id={id} />}</Route>
        <Route component={Frame} />
      </Switch>
      <Answers />
      <Connection />
      <Toasts />
    </CatalogueContext>
  );
}

export function App() {
  const session = useSession();
  // A guild is created only when the player taps Play, so that a mere visit leaves none behind.
  const [isPlaying, setPlaying] = useState(hasPlayedBefore);
  const start = useQuery({
    queryKey: ['start'],
    queryFn: () => session.start(),
    staleTime: 'static',
    enabled: isPlaying,
  });
  if (start.data) return <Game plugins={start.data.plugins} />;
  return (
    <Title>
      {isPlaying ? (
        <Loading query={start} />
      ) : (
        <Button tone="gold" size="large" icon="play" onClick={() => setPlaying(true)}>
          Play
        </Button>
      )}
    </Title>
  );
}
