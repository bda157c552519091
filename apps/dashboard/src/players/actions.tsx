// What operators can do to a player.
import { Checkbox, NumberInput, Radio, Textarea, TextInput } from '@mantine/core';
import { useLocation } from 'wouter';
import type { OutputOf } from '#protocol';
import { mailContract } from '#plugins/contracts';
import { admin } from '#protocol/admin';
import { ask, saveFile, useGameHas } from '../api.js';
import { moment } from '../format.js';
import { Action, type Fields } from '../parts/action.js';
import { Goods, goodsOf, listGoods } from './goods.js';

const { mailEveryone, mailPlayer } = mailContract.operations;

const letterFields = (
  <>
    <TextInput name="subject" label="Subject" maxLength={200} required data-autofocus />
    <Textarea name="body" label="Text" rows={4} />
    <Goods required={false} />
    <TextInput name="expiresAt" type="datetime-local" label="Expires" description="Leave it empty for never." />
  </>
);

const letter = ({ subject = '', body, expiresAt, ...fields }: Fields) => ({
  subject,
  body,
  attachments: fields.amount ? goodsOf(fields) : undefined,
  expiresAt: moment(expiresAt),
});

export const MailEveryone = () =>
  useGameHas()(mailEveryone) && (
    <Action
      label="Mail everyone"
      operation={mailEveryone}
      input={letter}
      done="Mail sent."
      about="Every guild that exists now gets it. It cannot be taken back."
    >
      {letterFields}
    </Action>
  );

export const LiftBan = ({ guildId }: { guildId: string }) => (
  <Action label="Lift ban" operation={admin.unban} input={() => ({ guildId })} done="Ban lifted." />
);

export const Forgive = ({ guildId, debts }: { guildId: string; debts: Record<string, number> }) => (
  <Action
    label="Forgive"
    operation={admin.forgive}
    input={() => ({ guildId, goods: debts })}
    done="Forgiven."
    about={`The guild will no longer owe ${listGoods(debts)}.`}
  />
);

const SHORTFALLS = {
  waive: 'Take what is there',
  debt: 'Take what is there, and leave the rest as a debt',
  refuse: 'Take nothing',
};

async function saveExport(guildId: string, first: OutputOf<typeof admin.exportPlayer>, { reason = '' }: Fields) {
  const sections: Record<string, unknown[]> = {};
  for (let page = first; ; page = await ask(admin.exportPlayer, { guildId, reason, cursor: page.next })) {
    (sections[page.section] ??= []).push(...page.records);
    if (page.next === null) break;
  }
  saveFile(`guild-${guildId}.json`, new Blob([JSON.stringify(sections, null, 2)]));
}

export function PlayerActions({ guild: { id: guildId }, document, ban, mutedUntil }: OutputOf<typeof admin.getPlayer>) {
  const [, go] = useLocation();
  const gameHas = useGameHas();
  const withGoods = (fields: Fields) => ({ guildId, goods: goodsOf(fields) });
  return (
    <>
      <Action
        label="Grant"
        tone="main"
        operation={admin.grant}
        input={(fields) => ({
          ...withGoods(fields),
          reference: fields.reference || undefined,
          unique: !!fields.unique,
        })}
        done={({ repeated }) => (repeated ? 'This reference was granted before, so nothing was added.' : 'Granted.')}
      >
        <Goods />
        <TextInput
          name="reference"
          label="Reference"
          description="Such as an order number. It pays once."
          maxLength={128}
        />
        <Checkbox name="unique" label="No other guild may be granted this reference" />
      </Action>
      <Action
        label="Revoke"
        operation={admin.revoke}
        input={(fields) => ({ ...withGoods(fields), shortfall: fields.shortfall as keyof typeof SHORTFALLS })}
        done={({ taken }, { asset = '', amount }) => `Took ${taken[asset] ?? 0} of ${amount}.`}
      >
        <Goods held={Object.keys(document.holdings as object)} />
        <Radio.Group name="shortfall" label="If the guild has less" defaultValue="waive">
          {Object.entries(SHORTFALLS).map(([value, label]) => (
            <Radio key={value} value={value} label={label} mt="xs" />
          ))}
        </Radio.Group>
      </Action>
      {gameHas(mailPlayer) && (
        <Action
          label="Mail"
          operation={mailPlayer}
          input={(fields) => ({ guildId, ...letter(fields) })}
          done="Mail sent."
        >
          {letterFields}
        </Action>
      )}
      {mutedUntil ? (
        <Action
          key="unmute"
          label="Unmute"
          operation={admin.mute}
          input={() => ({ guildId, until: null })}
          done="Unmuted."
        />
      ) : (
        <Action
          key="mute"
          label="Mute"
          operation={admin.mute}
          done="Muted."
          input={({ hours }) => ({ guildId, until: new Date(Date.now() + Number(hours) * 3600_000).toISOString() })}
        >
          <NumberInput name="hours" label="Hours" defaultValue={24} min={1} max={100_000} required data-autofocus />
        </Action>
      )}
      {ban ? (
        <LiftBan guildId={guildId} />
      ) : (
        <Action
          label="Ban"
          tone="danger"
          operation={admin.ban}
          input={({ until }) => ({ guildId, until: moment(until) })}
          done="Banned."
        >
          <TextInput name="until" type="datetime-local" label="Until" description="Leave it empty for good." />
        </Action>
      )}
      <Action
        label="Export"
        operation={admin.exportPlayer}
        input={() => ({ guildId })}
        done={(page, fields) => saveExport(guildId, page, fields)}
        about="Saves all that is stored about this player as one JSON file."
      />
      <Action
        label="Delete"
        tone="danger"
        operation={admin.deletePlayer}
        input={() => ({ guildId })}
        done={() => {
          go('/players');
          return 'Player deleted.';
        }}
        about="The guild, its saves and its ways to sign in are erased. This cannot be undone."
      >
        <TextInput
          label={`Type ${guildId.slice(0, 8)} to confirm`}
          pattern={guildId.slice(0, 8)}
          required
          autoComplete="off"
          data-autofocus
        />
      </Action>
    </>
  );
}
