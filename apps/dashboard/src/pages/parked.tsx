import { Code } from '@mantine/core';
import { admin } from '#protocol/admin';
import { number } from '../format.js';
import { Action } from '../parts/action.js';
import { ToActor } from '../parts/actor.js';
import { GoodsText } from '../parts/assets.js';
import { ErrorText, Json, Panel, When } from '../parts/layout.js';
import { PagedTable, type RowOf } from '../parts/table.js';

const SendAgain = ({ id, op, input }: RowOf<typeof admin.listParked>) => (
  <Action
    label="Send again"
    operation={admin.retryParked}
    input={() => ({ id })}
    done={`The message ${op} is queued.`}
    about={`If the rule for ${op} still fails, it is parked again. This is how its input begins:`}
  >
    <Json text={input} />
  </Action>
);

const sendAll = (
  <Action
    label="Send all again"
    operation={admin.retryAllParked}
    input={() => ({})}
    done={({ messages }) => `Messages queued: ${number(messages)}.`}
    about="Those whose rule still fails are parked again."
  />
);

export const Parked = ({ count }: { count: number }) => (
  <Panel
    title="Parked messages"
    note="Their rule kept failing. Each keeps its goods until it is sent again."
    actions={count > 1 && sendAll}
  >
    <PagedTable
      operation={admin.listParked}
      input={{}}
      everyMs={5000}
      empty="No message is parked."
      columns={{
        Parked: ({ parkedAt }) => <When at={parkedAt} />,
        Sender: ({ senderKind, senderId }) => <ToActor kind={senderKind} id={senderId} />,
        Receiver: ({ receiverKind, receiverId }) => <ToActor kind={receiverKind} id={receiverId} />,
        Op: ({ op }) => <Code>{op}</Code>,
        Goods: (message) => <GoodsText goods={message.goods} />,
        Error: ErrorText,
        'Tries#': ({ tries }) => number(tries),
        '(Send again)': (message) => <SendAgain {...message} />,
      }}
    />
  </Panel>
);
