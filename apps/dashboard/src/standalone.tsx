// The replay viewer by itself, for the page that `guildhall battle --html` writes.
import './jitless.js';
import '@mantine/core/styles.css';
import './style.css';
import { Badge, Box, MantineProvider, Text } from '@mantine/core';
import { createRoot } from 'react-dom/client';
import type { ReplayFile } from '#lab';
import { Empty, Page } from './parts/layout.js';
import { HitStages } from './replay/hit.js';
import { Report } from './replay/report.js';
import { Show, TEAM_COLORS } from './replay/show.js';
import { Viewer } from './replay/viewer.js';
import { theme } from './theme.js';

const replay = JSON.parse(document.getElementById('replay')!.textContent) as ReplayFile;
const { title, seed, hash, log, report, explanations, hits } = replay;
const show = new Show(log, { ...replay, explainable: true });

function explain(place: number) {
  const hit = explanations[hits[place] ?? -1];
  return hit ? <HitStages show={show} hit={hit} /> : <Empty>This file explains only the battle's earlier hits.</Empty>;
}

const outcome = (
  <Badge variant="light" color={TEAM_COLORS[log.winner] ?? 'gray'}>
    {log.winner === 'draw' ? 'a draw' : `team ${log.winner} wins`}
  </Badge>
);

const facts = (
  <Text size="sm" c="dimmed">
    Seed <bdi>{seed}</bdi> · hash {hash}
  </Text>
);

createRoot(document.getElementById('root')!).render(
  <MantineProvider theme={theme} forceColorScheme="dark">
    <Box component="main" p="md">
      <Page title={title} note={outcome} actions={facts}>
        <Viewer show={show} explain={explain} />
        <Report show={show} report={report} />
      </Page>
    </Box>
  </MantineProvider>,
);
