import { useDeferredValue, useState } from 'react';
import type { Output } from '#client';
import { toast, useCatalogue, usePages, useRead } from '../../game/index.js';
import { Action, Art, Button, Empty, Loading, More, Sheet } from '../../parts/index.js';
import { Hero } from '../common/hero.js';

type Request = Output<'alliances.mine'>['requests'][number];
type Summary = Output<'alliances.search'>['alliances'][number];

function Found({ onClose }: { onClose: () => void }) {
  const { cost } = useCatalogue().settings.alliances;
  const [name, setName] = useState('');
  const [description, setDescription] = useState('');
  const [open, setOpen] = useState(true);
  const footer = (
    <Action
      tone="gold"
      op="alliances.create"
      input={{ name: name.trim(), description, open }}
      price={cost}
      disabled={!name.trim()}
    >
      Found it
    </Action>
  );
  return (
    <Sheet title="Found an alliance" onClose={onClose} footer={footer}>
      <input
        aria-label="Name"
        placeholder="Name"
        maxLength={32}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <input
        aria-label="Motto"
        placeholder="Motto, if you like"
        maxLength={500}
        value={description}
        onChange={(event) => setDescription(event.target.value)}
      />
      <label className="row">
        <input type="checkbox" checked={open} onChange={(event) => setOpen(event.target.checked)} />
        Anyone may join
      </label>
    </Sheet>
  );
}

function Listing({ alliance, request }: { alliance: Summary; request?: Request }) {
  const { id: allianceId, name, description, open, memberCount, memberCap } = alliance;
  const isWelcome = open || request?.kind === 'invitation';
  const isFull = memberCount >= memberCap;
  return (
    <article className="card row" aria-label={name}>
      <Art asset={`alliance:banner-${allianceId}`} size={48} />
      <div className="grow">
        <h3>{name}</h3>
        <small className="muted">
          {[request?.kind === 'invitation' && 'Invites you', `${memberCount} of ${memberCap} members`, description]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      {request?.kind === 'application' ? (
        <small className="muted">Applied</small>
      ) : (
        <Action
          tone={isWelcome ? 'gold' : 'plain'}
          size="small"
          op="alliances.join"
          input={{ allianceId }}
          disabled={isFull}
          onDone={({ status }) => toast(status === 'member' ? `Welcome to ${name}.` : 'Your application is sent.')}
        >
          {isFull ? 'Full' : isWelcome ? 'Join' : 'Apply'}
        </Action>
      )}
    </article>
  );
}

function Invitation({ request }: { request: Request }) {
  const alliance = useRead('alliances.get', { allianceId: request.allianceId }).data;
  return alliance && <Listing alliance={alliance} request={request} />;
}

export function FindAlliance({ requests }: { requests: Request[] }) {
  const [typed, setTyped] = useState('');
  const [isFounding, setFounding] = useState(false);
  const pages = usePages('alliances.search', { name: useDeferredValue(typed.trim()), limit: 20 }, 'after');
  const invitations = requests.filter(({ kind }) => kind === 'invitation').slice(0, 10);
  const found = pages.data?.pages.flatMap(({ alliances }) => alliances);
  return (
    <div className="page narrow">
      <Hero
        title="Stand together"
        text="An alliance has its own chat, a treasury and bosses to raid."
        seed="alliance"
        mood="forest"
      >
        <Button tone="gold" icon="flag" onClick={() => setFounding(true)}>
          Found an alliance
        </Button>
      </Hero>
      {invitations.map((request) => (
        <Invitation key={request.allianceId} request={request} />
      ))}
      <input
        type="search"
        aria-label="Search alliances"
        placeholder="Search alliances"
        maxLength={32}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      {!found && <Loading query={pages} />}
      {found?.length === 0 && (
        <Empty icon="flag">
          {typed ? 'No alliance has such a name.' : 'There is no alliance yet. Found the first.'}
        </Empty>
      )}
      {found
        ?.filter(({ id }) => !invitations.some(({ allianceId }) => allianceId === id))
        .map((alliance) => (
          <Listing
            key={alliance.id}
            alliance={alliance}
            request={requests.find(({ allianceId }) => allianceId === alliance.id)}
          />
        ))}
      <More pages={pages} />
      {isFounding && <Found onClose={() => setFounding(false)} />}
    </div>
  );
}
