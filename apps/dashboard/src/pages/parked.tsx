import { Code, NativeSelect } from '@mantine/core';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { number } from '../format.js';
import { Action } from '../parts/action.js';
import { ToActor } from '../parts/actor.js';
import { GoodsText } from '../parts/assets.js';
import { ErrorText, Json, Panel, When } from '../parts/layout.js';
import { PagedTable, type RowOf, useParameter } from '../parts/table.js';

const POLL_MS = 5000;

const SendAgain = ({ id, op, input }: RowOf<typeof admin.listParked>) => (
  <Action
    label="Send again"
    isToggle
    operation={admin.retryParked}
    input={() => ({ id })}
    done={`The message ${op} is queued.`}
    about={`If the rule for ${op} still fails, it is parked again. This is how its input begins:`}
  >
    <Json text={input} />
  </Action>
);

const SendAll = ({ op }: { op: string | undefined }) => (
  <Action
    label="Send all again"
    title={op ? `Send every parked ${op} again` : 'Send every parked message again'}
    operation={admin.retryAllParked}
    input={() => ({ op })}
    done={({ messages }) => `Messages queued: ${number(messages)}.`}
    about="Those whose rule still fails are parked again."
  />
);

export function Parked() {
  const [chosen, choose] = useParameter('op');
  const ops = useRead(admin.countParked, {}, { everyMs: POLL_MS }).data?.ops ?? [];
  const op = ops.find((one) => one.op === chosen)?.op;
  const options = ops.map((one) => ({ value: one.op, label: `${one.op} (${number(one.count)})` }));
  const actions = (
    <>
      <NativeSelect
        aria-label="Op"
        size="xs"
        data={[{ value: '', label: 'Every op' }, ...options]}
        value={op ?? ''}
        onChange={({ target }) => choose(target.value)}
      />
      <SendAll op={op} />
    </>
  );
  return (
    <Panel
      title="Parked messages"
      note="Their rule kept failing. Each keeps its goods until it is sent again."
      actions={ops.length > 0 && actions}
    >
      <PagedTable
        operation={admin.listParked}
        input={{ op }}
        everyMs={POLL_MS}
        empty="No message is parked."
        columns={{
          Parked: ({ parkedAt }) => <When at={parkedAt} />,
          Sender: ({ senderKind, senderId }) => <ToActor kind={senderKind} id={senderId} />,
          Receiver: ({ receiverKind, receiverId }) => <ToActor kind={receiverKind} id={receiverId} />,
          Op: (message) => <Code>{message.op}</Code>,
          Goods: (message) => <GoodsText goods={message.goods} />,
          Error: ErrorText,
          'Tries#': ({ tries }) => number(tries),
          '(Send again)': (message) => <SendAgain {...message} />,
        }}
      />
    </Panel>
  );
}
