// Each form names the ban or the mute that its page showed, so that it cannot undo what another operator has just done.
import { TextInput } from '@mantine/core';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { isoTimeOf, time } from '../format.js';
import { Action } from '../parts/action.js';
import { LocalTime, WholeNumber } from '../parts/fields.js';

type PlayerDetails = OutputOf<typeof admin.getPlayer>;

export const LiftBan = ({ guildId, name, at }: { guildId: string; name: string; at: string }) => (
  <Action
    label="Lift ban"
    title={`Lift the ban of ${name}`}
    isToggle
    operation={admin.unban}
    input={() => ({ guildId, replaces: at })}
    done={`The ban of ${name} is lifted.`}
  />
);

export const Ban = ({ guild: { id: guildId, name }, ban }: PlayerDetails) =>
  ban ? (
    <LiftBan guildId={guildId} name={name} at={ban.at} />
  ) : (
    <Action
      label="Ban"
      title={`Ban ${name}`}
      tone="danger"
      isToggle
      operation={admin.ban}
      input={({ until }) => ({ guildId, until: isoTimeOf(until), replaces: 'none' })}
      done={(_, __, { until }) => `${name} is banned ${until ? `until ${time(until)}` : 'for good'}.`}
    >
      <LocalTime name="until" label="Until" description="Leave it empty for good." />
    </Action>
  );

export const Mute = ({ guild: { id: guildId, name }, mutedUntil }: PlayerDetails) =>
  mutedUntil ? (
    <Action
      label="Unmute"
      title={`Unmute ${name}`}
      isToggle
      operation={admin.mute}
      input={() => ({ guildId, until: null, replaces: mutedUntil })}
      done={`${name} may chat again.`}
    />
  ) : (
    <Action
      label="Mute"
      title={`Mute ${name}`}
      isToggle
      operation={admin.mute}
      input={({ hours }) => ({
        guildId,
        until: new Date(Date.now() + Number(hours) * 3600_000).toISOString(),
        replaces: 'none',
      })}
      done={(_, __, { until }) => `${name} is muted until ${time(until!)}.`}
    >
      <WholeNumber name="hours" label="Hours" defaultValue={24} max={100_000} required data-autofocus />
    </Action>
  );

export const Rename = ({ guild: { id: guildId, name } }: PlayerDetails) => (
  <Action
    label="Rename"
    title={`Rename ${name}`}
    operation={admin.renamePlayer}
    input={(fields) => ({ guildId, name: fields.name || undefined })}
    done={(renamed) => `${name} is now called ${renamed.name}.`}
  >
    <TextInput
      name="name"
      label="New name"
      description="Leave it empty to take the name away. The player's next naming is free."
      autoComplete="off"
      data-autofocus
    />
  </Action>
);
