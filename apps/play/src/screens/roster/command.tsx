import { useState } from 'react';
import { useCatalogue, useGuild } from '../../game/index.js';
import { Action } from '../../parts/index.js';
import { idOf, Picker, Slot, slotsOf } from './picker.js';
import { Tooltips } from './stats.js';

function GuildmasterPicker({ onClose }: { onClose: () => void }) {
  const guild = useGuild();
  const catalogue = useCatalogue();
  const isHired = (id: string) => guild.guildmasterIds.includes(id);
  const offered = catalogue.all('guildmasters').filter(({ id, cost }) => cost || isHired(id));
  function footer(asset: string | undefined) {
    const { id: guildmasterId, cost } = catalogue.entry('guildmasters', asset && idOf(asset)) ?? {};
    if (!guildmasterId) return null;
    return isHired(guildmasterId) ? (
      <Action
        tone="gold"
        op="guild.lead"
        input={{ guildmasterId }}
        disabled={guildmasterId === guild.guildmasterId}
        onDone={onClose}
      >
        {guildmasterId === guild.guildmasterId ? 'Leads now' : 'Lead the guild'}
      </Action>
    ) : (
      <Action tone="gold" op="guild.hire" input={{ guildmasterId }} price={cost}>
        Hire
      </Action>
    );
  }
  return (
    <Picker
      title="Choose a guildmaster"
      assets={offered.map(({ id }) => `guildmaster:${id}`)}
      none="Nobody is for hire."
      details={(asset) => <Tooltips tooltips={catalogue.entry('guildmasters', idOf(asset))?.tooltips ?? []} />}
      footer={footer}
      onClose={onClose}
    />
  );
}

/** What serves the whole team: its guildmaster and its artifacts. */
export function Command() {
  const { guildmasterId, artifacts } = useGuild();
  const catalogue = useCatalogue();
  const [open, setOpen] = useState<'guildmaster' | number>();
  const close = () => setOpen(undefined);
  const carried = artifacts.filter(({ equipped }) => equipped > 0).map(({ id }) => id);
  const spare = artifacts.filter(({ equipped, retired }) => equipped === 0 && !retired);
  return (
    <>
      <h2>Command</h2>
      <Slot
        asset={`guildmaster:${guildmasterId}`}
        label="Choose a guildmaster"
        note="Guildmaster"
        onClick={() => setOpen('guildmaster')}
      />
      {slotsOf(carried, catalogue.all('artifacts').length > 0 ? catalogue.settings.artifactSlots : 0).map(
        (id, place) => (
          <Slot key={place} asset={id && `artifact:${id}`} label="Add an artifact" onClick={() => setOpen(place)} />
        ),
      )}
      {open === 'guildmaster' && <GuildmasterPicker onClose={close} />}
      {typeof open === 'number' && (
        <Picker
          title="Choose an artifact"
          assets={spare.map(({ id }) => `artifact:${id}`)}
          none="You have no spare artifact."
          onClose={close}
          footer={(asset) => (
            <>
              {carried[open] && (
                <Action op="roster.setArtifacts" input={{ artifactIds: carried.toSpliced(open, 1) }} onDone={close}>
                  Put away
                </Action>
              )}
              {asset && (
                <Action
                  tone="gold"
                  op="roster.setArtifacts"
                  input={{ artifactIds: carried.toSpliced(open, 1, idOf(asset)) }}
                  onDone={close}
                >
                  Carry
                </Action>
              )}
            </>
          )}
        />
      )}
    </>
  );
}
