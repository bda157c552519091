import { type SubmitEvent, useEffect, useState } from 'react';
import {
  explain,
  toast,
  useCatalogue,
  useChange,
  useGuild,
  useOn,
  useOpenBattle,
  usePages,
  useSession,
} from '../../game/index.js';
import { Ago, Button, Confirm, Empty, Loading, More } from '../../parts/index.js';
import { GuildName } from '../common/profile.js';

interface Channel {
  id: string;
  name: string;
  topic: string | null;
  lastRead: number;
}

function Composer({ channel, onSent }: { channel: Channel; onSent: () => void }) {
  const { change, isBusy } = useChange();
  const [typed, setTyped] = useState('');
  async function send(event: SubmitEvent) {
    event.preventDefault();
    const text = typed.trim();
    if (!text || isBusy) return;
    setTyped('');
    // A refused message is given back, so that it need not be typed again.
    if (await change('channels.post', { channelId: channel.id, text }, { quiet: true })) onSent();
    else setTyped((newer) => newer || text);
  }
  return (
    <form className="row" onSubmit={(event) => void send(event)}>
      <input
        className="grow"
        aria-label="Message"
        placeholder={`Write to ${channel.name}`}
        maxLength={500}
        enterKeyHint="send"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" tone="gold" icon="send" aria-label="Send" isBusy={isBusy} disabled={!typed.trim()} />
    </form>
  );
}

export function Conversation({ channel }: { channel: Channel }) {
  const { id: channelId, topic, lastRead } = channel;
  const guild = useGuild();
  const { client, changes } = useSession();
  const canReport = useCatalogue().hasPlugin('moderation');
  const openBattle = useOpenBattle();
  const pages = usePages('channels.messages', { channelId, limit: 30 }, 'before');
  const messages = pages.data?.pages.flatMap((page) => page.messages);

  const hear = (message: { channelId: string }) => message.channelId === channelId && void pages.refetch();
  useOn('chat.message', hear);
  useOn('chat.direct', hear);
  useOn('chat.world', hear);
  useEffect(() => {
    if (!topic) return;
    const subscribed = client.subscribe(topic).catch((error: unknown) => toast(explain(error), 'bad'));
    // If leaving fails, the socket has closed, which ends the subscription too.
    return () => void subscribed.then((unsubscribe) => unsubscribe?.()).catch(() => {});
  }, [client, topic]);

  const newest = messages?.[0]?.number ?? 0;
  useEffect(() => {
    if (newest > lastRead) void changes.make('channels.markRead', { channelId, number: newest }, true);
  }, [changes, channelId, newest, lastRead]);

  return (
    <>
      <div className="messages" role="log">
        {!messages && <Loading query={pages} />}
        {messages?.length === 0 && <Empty icon="chat">Nobody has written here yet. Say hello.</Empty>}
        {messages?.map(({ number, guildId, name, text, battleId, at }) => (
          <div key={number} className={guildId === guild.id ? 'message own' : 'message'}>
            <div className="row">
              <GuildName guildId={guildId} name={name}>
                {canReport && (
                  <Confirm
                    label="Report message"
                    op="reports.message"
                    input={{ channelId, number }}
                    onDone={() => toast('Thank you. A moderator will read it.')}
                  >
                    <p className="prose">{text}</p>
                  </Confirm>
                )}
              </GuildName>
              <Ago at={at} />
            </div>
            <p className="prose">{text}</p>
            {battleId && (
              <Button size="small" icon="play" onClick={() => openBattle(battleId)}>
                Watch the battle
              </Button>
            )}
          </div>
        ))}
        <More pages={pages} label="Earlier messages" />
      </div>
      <Composer channel={channel} onSent={() => void pages.refetch()} />
    </>
  );
}
