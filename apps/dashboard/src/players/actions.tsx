// What operators can do to a player.
import { Checkbox, Radio, TextInput } from '@mantine/core';
import { useLocation } from 'wouter';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { ask, saveFile } from '../api.js';
import { number, short } from '../format.js';
import { Action, type Fields } from '../parts/action.js';
import { useAssets } from '../parts/assets.js';
import { Goods, goodsOf } from './goods.js';
import { MailPlayer } from './mail.js';
import { Ban, Mute, Rename } from './sanctions.js';

type PlayerDetails = OutputOf<typeof admin.getPlayer>;

export function Forgive({ id: guildId, name, debts }: PlayerDetails['guild']) {
  const { list } = useAssets();
  return (
    <Action
      label="Forgive"
      operation={admin.forgive}
      input={() => ({ guildId, goods: debts })}
      done={({ forgiven }) => `Forgave ${name} ${list(forgiven)}.`}
      about={`${name} will no longer owe ${list(debts)}.`}
    />
  );
}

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

export function PlayerActions(found: PlayerDetails) {
  const { id: guildId, name } = found.guild;
  const [, go] = useLocation();
  const { list, nameOf } = useAssets();
  const withGoods = (fields: Fields) => ({ guildId, goods: goodsOf(fields) });
  return (
    <>
      <Action
        label="Grant"
        title={`Grant to ${name}`}
        tone="main"
        operation={admin.grant}
        input={(fields) => ({
          ...withGoods(fields),
          reference: fields.reference || undefined,
          unique: !!fields.unique,
        })}
        done={({ repeated, given }, fields) =>
          repeated
            ? 'This reference was granted before, so nothing was added.'
            : `Granted ${list(given ?? goodsOf(fields))} to ${name}.`
        }
      >
        <Goods />
        <TextInput
          name="reference"
          label="Reference"
          description="Such as an order number. It pays once."
          autoComplete="off"
        />
        <Checkbox name="unique" label="No other guild may be granted this reference" />
      </Action>
      <Action
        label="Revoke"
        title={`Revoke from ${name}`}
        operation={admin.revoke}
        input={(fields) => ({ ...withGoods(fields), shortfall: fields.shortfall as keyof typeof SHORTFALLS })}
        done={({ taken, debts }, { asset = '', amount }) =>
          `Took ${number(taken[asset] ?? 0)} of ${number(Number(amount))} ${nameOf(asset)} from ${name}${debts[asset] ? `, who owes ${list(debts)}` : ''}.`
        }
      >
        <Goods held={Object.keys(found.document.holdings as object)} />
        <Radio.Group name="shortfall" label="If the guild has less" defaultValue="waive">
          {Object.entries(SHORTFALLS).map(([value, label]) => (
            <Radio key={value} value={value} label={label} mt="xs" />
          ))}
        </Radio.Group>
      </Action>
      <MailPlayer id={guildId} name={name} />
      <Rename {...found} />
      <Mute {...found} />
      <Ban {...found} />
      <Action
        label="Export"
        title={`Export ${name}`}
        operation={admin.exportPlayer}
        input={() => ({ guildId })}
        done={(page, fields) => saveExport(guildId, page, fields).then(() => `Exported ${name}.`)}
        about="Saves all that is stored about this player as one JSON file."
      />
      <Action
        label="Delete"
        title={`Delete ${name}`}
        tone="danger"
        operation={admin.deletePlayer}
        input={() => ({ guildId })}
        done={() => {
          go('/players');
          return `${name} is deleted.`;
        }}
        about="The guild, its saves and its ways to sign in are erased. This cannot be undone."
      >
        <TextInput
          label={`Type ${short(guildId)} to confirm`}
          pattern={short(guildId)}
          required
          autoComplete="off"
          data-autofocus
        />
      </Action>
    </>
  );
}
