import { Link, useSearchParams } from 'wouter';
import { useGuildName, useRead } from '../../game/index.js';
import { Empty, Loading, Tabs } from '../../parts/index.js';
import { Conversation } from './conversation.js';

export function Chat() {
  const query = useRead('channels.list', {});
  const [search, setSearch] = useSearchParams();
  const wantedId = search.get('channel');
  const partnerId = wantedId?.match(/^direct:(.+)/)?.[1] ?? null;
  // The name is not taken from the address, where a link could pass one guild off as another.
  const partnerName = useGuildName(partnerId) ?? 'A guild';
  if (!query.data) return <Loading query={query} />;
  const known = query.data.channels;
  // A conversation is listed only once it has a message.
  const isNew = partnerId && !known.some(({ id }) => id === wantedId);
  const begun = isNew ? [{ id: wantedId!, name: partnerName, topic: null, unread: 0, lastRead: 0 }] : [];
  const channels = [...known, ...begun];
  const channel = channels.find(({ id }) => id === wantedId) ?? channels[0];
  if (!channel) {
    return (
      <Empty icon="chat">
        <p>Join an alliance or settle in the world, and you can talk with others here.</p>
        <Link href="/alliance" className="button gold">
          Find an alliance
        </Link>
      </Empty>
    );
  }
  return (
    <div className="page narrow chat">
      <Tabs
        tabs={channels.map(({ id, name, unread }) => ({ id, label: name, count: unread }))}
        current={channel.id}
        onChange={(id) => setSearch({ channel: id }, { replace: true })}
      />
      <Conversation key={channel.id} channel={channel} />
    </div>
  );
}
