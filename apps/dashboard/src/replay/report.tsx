import { Group, Tooltip } from '@mantine/core';
import { memo } from 'react';
import type { BattleScene } from '#render';
import type { UnitReport } from '#sim';
import { number } from '../format.js';
import { Panel } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';
import { Channels, total, UnitName } from './words.js';

const whole = (value: number) => (value < 0.5 ? '' : number(Math.round(value)));

export const Report = memo(({ scene, report }: { scene: BattleScene; report: UnitReport[] }) => {
  const rows = report
    .map((unit, index) => ({ ...unit, index }))
    .filter((unit) => !unit.object || total(unit.damageDealt) > 0);
  const most = Math.max(1, ...rows.flatMap((unit) => [total(unit.damageDealt), total(unit.damageTaken)]));
  const damage = (amounts: Record<string, number>) =>
    total(amounts) > 0 && (
      <Tooltip label={<Channels scene={scene} amounts={amounts} />} color="dark.9" position="top-start">
        <Group gap={1} wrap="nowrap" w={190}>
          {Object.entries(amounts).map(([id, amount]) => (
            <div key={id} style={{ height: 8, width: (amount / most) * 130, background: scene.damageColor(id) }} />
          ))}
          &nbsp;{whole(total(amounts))}
        </Group>
      </Tooltip>
    );
  const fell = (unit: number) =>
    scene.log.events.findLast((event) => event.type === 'death' && event.unit === unit)?.tick;
  return (
    <Panel
      title="Report"
      note={[...new Set(rows.flatMap((unit) => Object.keys(unit.damageDealt)))].map((id) => (
        <span key={id} style={{ color: scene.damageColor(id), marginRight: 12 }}>
          ■ {scene.name(id, 'damageTypes')}
        </span>
      ))}
    >
      <DataTable
        rows={rows}
        empty=""
        columns={{
          Unit: ({ index }) => <UnitName scene={scene} unit={index} />,
          Dealt: ({ damageDealt }) => damage(damageDealt),
          'Overkill#': ({ overkill }) => whole(overkill),
          Taken: ({ damageTaken }) => damage(damageTaken),
          'Healed#': ({ healingDone }) => whole(healingDone),
          'Shielded#': ({ shieldsGiven }) => whole(shieldsGiven),
          'Kills#': ({ kills }) => whole(kills),
          'Controlled#': ({ controlledTicks }) =>
            controlledTicks > 0 && `${number(controlledTicks / scene.log.ticksPerSecond)} s`,
          'Fell at#': ({ index, diedAtTick }) => diedAtTick !== null && `${scene.seconds(fell(index) ?? 0)} s`,
        }}
      />
    </Panel>
  );
});
