import { useState } from 'react';
import type { Output } from '#client';
import { entriesOf, useChange, usePages } from '../../game/index.js';
import { Action, Ago, Countdown, Empty, Goods, Icon, Loading, More, Sheet } from '../../parts/index.js';

type Letter = Output<'mail.list'>['mail'][number];

export const hasGift = ({ claimed, attachments, hasLoot, hasChoice }: Letter): boolean =>
  !claimed && (entriesOf(attachments).length > 0 || hasLoot || hasChoice);

const Gift = ({ letter, large }: { letter: Letter; large?: boolean }) =>
  hasGift(letter) && (
    <Goods goods={letter.attachments} hasLoot={letter.hasLoot} hasChoice={letter.hasChoice} large={large} />
  );

export function Mail() {
  const { change } = useChange();
  const pages = usePages('mail.list', { limit: 20 }, 'before');
  const [openId, setOpenId] = useState<number>();
  const close = () => setOpenId(undefined);
  const letters = pages.data?.pages.flatMap((page) => page.mail);
  if (!letters) return <Loading query={pages} />;
  if (letters.length === 0) return <Empty icon="mail">You have no mail.</Empty>;
  const open = letters.find(({ id }) => id === openId);
  function read({ id, read }: Letter) {
    setOpenId(id);
    if (!read) void change('mail.markRead', { id });
  }
  return (
    <div className="page narrow">
      {letters.map((letter) => (
        <button
          key={letter.id}
          type="button"
          className={letter.read ? 'card row' : 'card row unread'}
          onClick={() => read(letter)}
        >
          <span className="emblem">
            <Icon name={hasGift(letter) ? 'gift' : 'mail'} />
          </span>
          <div className="grow">
            <h3>{letter.subject}</h3>
            <Ago at={letter.sentAt} />
          </div>
          <Gift letter={letter} />
        </button>
      ))}
      <More pages={pages} />
      {open && (
        <Sheet
          title={open.subject}
          onClose={close}
          footer={
            hasGift(open) && (
              <Action tone="green" op="mail.claim" input={{ id: open.id }} onDone={close}>
                Claim
              </Action>
            )
          }
        >
          <p className="prose">{open.body}</p>
          <Gift letter={open} large />
          <Countdown label="Expires in" to={open.expiresAt} />
        </Sheet>
      )}
    </div>
  );
}
