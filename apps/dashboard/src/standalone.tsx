// The replay viewer by itself, for the page that `guildhall battle --html` writes.
import './jitless.js';
import '@mantine/core/styles.css';
import './style.css';
import { Box, MantineProvider, Text } from '@mantine/core';
import { createRoot } from 'react-dom/client';
import type { ReplayFile } from '#lab';
import { BattleScene } from '#render';
import { Empty, Page } from './parts/layout.js';
import { HitStages } from './replay/hit.js';
import { Report } from './replay/report.js';
import { Viewer } from './replay/viewer.js';
import { WinnerBadge } from './replay/words.js';
import { theme } from './theme.js';

const replay = JSON.parse(document.getElementById('replay')!.textContent) as ReplayFile;
const { title, seed, hash, log, report, explanations, hits } = replay;
const scene = new BattleScene(log, replay);
const recording = { scene, teamNames: { a: 'Team A', b: 'Team B' }, winner: log.winner };

function explain(place: number) {
  const hit = explanations[hits[place] ?? -1];
  return hit ? (
    <HitStages scene={scene} hit={hit} />
  ) : (
    <Empty>This file explains only the battle's earlier hits.</Empty>
  );
}

const facts = (
  <Text size="sm" c="dimmed">
    Seed <bdi>{seed}</bdi> · hash {hash}
  </Text>
);

createRoot(document.getElementById('root')!).render(
  <MantineProvider theme={theme} forceColorScheme="dark">
    <Box component="main" p="md">
      <Page title={title} note={<WinnerBadge {...recording} />} actions={facts}>
        <Viewer recording={recording} explain={explain} />
        <Report scene={scene} report={report} />
      </Page>
    </Box>
  </MantineProvider>,
);
