// How the viewer writes a battle's units, teams and amounts.
import { Badge } from '@mantine/core';
import { type BattleScene, TEAM_COLORS } from '#render';

/** A battle as the viewer shows it. */
export interface Recording {
  scene: BattleScene;
  teamNames: Record<'a' | 'b', string>;
  winner: 'a' | 'b' | 'draw';
}

/**
 * A log keeps hundredths, so those are what is shown. An exact amount is rounded as the engine rounds it for the log,
 * and a logged one is not rounded again, so that one hit reads the same wherever it stands.
 */
export const amountOf = (value: number) => (Math.round(value * 100) / 100 + 0).toLocaleString('en');

export const total = (amounts: Record<string, number>) =>
  Object.values(amounts).reduce((sum, amount) => sum + amount, 0);

export const UnitName = ({ scene, unit }: { scene: BattleScene; unit: number }) => (
  <bdi style={{ color: scene.unitColor(unit) }}>{scene.unitName(unit)}</bdi>
);

export const Team = ({ recording: { scene, teamNames }, team }: { recording: Recording; team: string }) => (
  <bdi style={{ color: scene.teamColor(team) }}>{team === 'a' || team === 'b' ? teamNames[team] : 'nobody'}</bdi>
);

export const Verdict = ({ recording }: { recording: Recording }) =>
  recording.winner === 'draw' ? (
    'A draw'
  ) : (
    <>
      <Team recording={recording} team={recording.winner} /> wins
    </>
  );

export const WinnerBadge = ({ winner, teamNames }: Omit<Recording, 'scene'>) => (
  <Badge variant="light" tt="none" color={winner === 'draw' ? 'gray' : TEAM_COLORS[winner]}>
    {winner === 'draw' ? (
      'A draw'
    ) : (
      <>
        Won by <bdi>{teamNames[winner]}</bdi>
      </>
    )}
  </Badge>
);

export const Damage = ({ scene, type, amount }: { scene: BattleScene; type: string; amount: number }) => (
  <span style={{ color: scene.damageColor(type), whiteSpace: 'nowrap' }}>
    <b>{amountOf(amount)}</b> {scene.name(type, 'damageTypes')}
  </span>
);

export const Channels = ({ scene, amounts }: { scene: BattleScene; amounts: Record<string, number> }) =>
  Object.entries(amounts).map(([type, amount]) => (
    <div key={type}>
      <Damage {...{ scene, type, amount }} />
    </div>
  ));
