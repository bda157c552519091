import { Code, Group, NativeSelect } from '@mantine/core';
import { purchasesContract } from '#plugins/contracts';
import { percent, words } from '../format.js';
import { Action } from '../parts/action.js';
import { GoodsText, useAssets } from '../parts/assets.js';
import { Choice } from '../parts/choice.js';
import { Page, Panel, When } from '../parts/layout.js';
import { moneyIn, storeName } from '../parts/money.js';
import { Named } from '../parts/names.js';
import { PagedTable, type RowOf, useParameter, useSearchBox } from '../parts/table.js';
import { useContentNames } from './names.js';
import { Tag } from '../parts/tag.js';

const { search, deliver, setTester } = purchasesContract.operations;
type Purchase = RowOf<typeof search>;

const COLORS = { paid: 'teal', refunded: 'orange', held: 'red' };

const priceOf = ({ currency, priceMicros }: Purchase) =>
  currency === null || priceMicros === null ? '–' : moneyIn(currency)(priceMicros);

function Product({ guildId, productId, storeProductId, quantity }: Purchase) {
  const { nameOf } = useContentNames(guildId);
  const name = productId ? nameOf('products', productId) : storeProductId;
  return <span title={storeProductId}>{quantity > 1 ? `${quantity} × ${name}` : name}</span>;
}

const Status = ({ status, refundedShare, sandbox }: Purchase) => (
  <Group gap={4}>
    <Tag color={COLORS[status]}>{status}</Tag>
    {status !== 'refunded' && refundedShare > 0 && <Tag color="orange">{`${percent(refundedShare)} refunded`}</Tag>}
    {sandbox && <Tag>test</Tag>}
  </Group>
);

function Deliver({ guildId, id: purchaseId, storeProductId }: Purchase) {
  const [{ all }, { list }] = [useContentNames(guildId), useAssets()];
  return (
    <Action
      label="Deliver"
      title={`Deliver ${storeProductId}`}
      tone="main"
      operation={deliver}
      input={({ productId = '' }) => ({ guildId, purchaseId, productId })}
      done={({ rewards }) => `The purchase is delivered${list(rewards) && `, with ${list(rewards)}`}.`}
      about="The store has confirmed it, but the live release has no such product. Choose the one that the player gets."
    >
      <Choice name="productId" label="Product" options={all('products')} required />
    </Action>
  );
}

const PurchaseTable = (input: {
  guildId?: string;
  orderId?: string | undefined;
  status?: Purchase['status'] | undefined;
}) => (
  <PagedTable
    operation={search}
    input={input}
    empty={input.orderId || input.status ? 'There is no such purchase.' : 'Nothing has been bought in a store.'}
    columns={{
      When: ({ purchasedAt }) => <When at={purchasedAt} />,
      ...(!input.guildId && { Guild: ({ guildId }: Purchase) => <Named id={guildId} /> }),
      Product: (purchase) => <Product {...purchase} />,
      Status,
      '(Deliver)': (purchase) => purchase.status === 'held' && <Deliver {...purchase} />,
      'Price#': priceOf,
      Gave: ({ rewards }) => <GoodsText goods={rewards} />,
      Store: ({ store }) => storeName(store),
      Order: ({ orderId }) => orderId && <Code>{orderId}</Code>,
    }}
  />
);

export function PlayerPurchases({ guildId, name, isTester }: { guildId: string; name: string; isTester: boolean }) {
  const tester = (
    <Action
      label={isTester ? 'Remove from testers' : 'Make a tester'}
      isToggle
      operation={setTester}
      input={() => ({ guildId, isTester: !isTester })}
      done={`${name} is ${isTester ? 'no longer' : 'now'} a tester.`}
      about="A tester gets the goods of the stores' test purchases, which cost no money."
    />
  );
  return (
    <Panel title="Store purchases" note="Newest first" actions={tester}>
      <PurchaseTable guildId={guildId} />
    </Panel>
  );
}

export function Purchases() {
  const [orderId, box] = useSearchBox('order', "A store's order or transaction id");
  const [status, setStatus] = useParameter('status');
  const filter = (
    <NativeSelect
      aria-label="Status"
      size="xs"
      data={['', ...Object.keys(COLORS)].map((value) => ({ value, label: words(value || 'any status') }))}
      value={status}
      onChange={({ target }) => setStatus(target.value)}
    />
  );
  return (
    <Page title="Purchases" note={box}>
      <Panel title="Newest first" note="A held one waits for an operator to deliver it." actions={filter}>
        <PurchaseTable orderId={orderId.trim() || undefined} status={(status || undefined) as Purchase['status']} />
      </Panel>
    </Page>
  );
}
