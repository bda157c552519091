import { Code, Text } from '@mantine/core';
import { admin } from '#protocol/admin';
import { goods, number, short, time } from '../format.js';
import { Action } from '../parts/action.js';
import { Json, Panel, To } from '../parts/layout.js';
import { PagedTable, type RowOf } from '../parts/table.js';

/** The kinds of actor that have a page. */
const PAGES = new Map([
  ['guild', '/players'],
  ['alliance', '/alliances'],
]);

function actor(kind: string, id: string) {
  const page = PAGES.get(kind);
  return (
    <span title={id}>
      {kind} {page ? <To href={`${page}/${id}`}>{short(id)}</To> : short(id)}
    </span>
  );
}

const SendAgain = ({ id, op, input }: RowOf<typeof admin.listParked>) => (
  <Action
    label="Send again"
    operation={admin.retryParked}
    input={() => ({ id })}
    done="The message is queued."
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
        Parked: ({ parkedAt }) => time(parkedAt),
        Sender: ({ senderKind, senderId }) => actor(senderKind, senderId),
        Receiver: ({ receiverKind, receiverId }) => actor(receiverKind, receiverId),
        Op: ({ op }) => <Code>{op}</Code>,
        Goods: (message) => goods(message.goods),
        Error: ({ error }) => (
          <Text inherit c="red.4" style={{ overflowWrap: 'anywhere' }}>
            {error}
          </Text>
        ),
        'Tries#': ({ tries }) => number(tries),
        '(Send again)': (message) => <SendAgain {...message} />,
      }}
    />
  </Panel>
);
