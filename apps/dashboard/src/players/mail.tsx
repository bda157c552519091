import { Textarea, TextInput } from '@mantine/core';
import { mailContract } from '#plugins/contracts';
import { useHasOperation } from '../api.js';
import { isoTimeOf } from '../format.js';
import { Action, type Fields } from '../parts/action.js';
import { useAssets } from '../parts/assets.js';
import { LocalTime } from '../parts/fields.js';
import { Goods, goodsOf } from './goods.js';

const { mailEveryone, mailPlayer } = mailContract.operations;

export const letterFields = (
  <>
    <TextInput name="subject" label="Subject" required autoComplete="off" data-autofocus />
    <Textarea name="body" label="Text" rows={4} />
    <Goods required={false} />
    <LocalTime name="expiresAt" label="Expires" description="Leave it empty for never." />
  </>
);

export const letter = ({ subject = '', body, expiresAt, ...fields }: Fields) => ({
  subject,
  body,
  attachments: fields.amount ? goodsOf(fields) : undefined,
  expiresAt: isoTimeOf(expiresAt),
});

/** Gives the `done` of a form that sends a letter. */
export function useMailSent(to: string) {
  const { list } = useAssets();
  return (_: unknown, fields: Fields) =>
    `Sent "${fields.subject}" to ${to}${fields.amount ? `, with ${list(goodsOf(fields))}` : ''}.`;
}

export function MailEveryone() {
  const done = useMailSent('every guild');
  return (
    useHasOperation()(mailEveryone) && (
      <Action
        label="Mail everyone"
        operation={mailEveryone}
        input={letter}
        done={done}
        about="Every guild that exists now gets it. It cannot be taken back."
      >
        {letterFields}
      </Action>
    )
  );
}

export function MailPlayer({ id: guildId, name }: { id: string; name: string }) {
  const done = useMailSent(name);
  return (
    useHasOperation()(mailPlayer) && (
      <Action
        label="Mail"
        title={`Mail ${name}`}
        operation={mailPlayer}
        input={(fields) => ({ guildId, ...letter(fields) })}
        done={done}
      >
        {letterFields}
      </Action>
    )
  );
}
