import { useState } from 'react';
import type { GuildView } from '#client';
import { spareOf, useCatalogue, useGuild } from '../../game/index.js';
import { Action } from '../../parts/index.js';
import { idOf, Picker, Slot, slotsOf } from './picker.js';
import { Preview } from './stats.js';

export type VesselView = GuildView['roster'][number];

function RelicPicker({ vessel: { vesselId, equippedRelicId }, onClose }: { vessel: VesselView; onClose: () => void }) {
  const guild = useGuild();
  const spare = guild.relics.filter(({ relicId, retired }) => !retired && relicId !== equippedRelicId);
  return (
    <Picker
      title="Choose a relic"
      assets={spare.map(({ relicId }) => `relic:${relicId}`).filter((asset) => spareOf(guild, asset) > 0)}
      none="You have no spare relic. Win one in battle, or take one off another vessel."
      onClose={onClose}
      details={(asset) => <Preview vesselId={vesselId} change={{ vessels: [{ vesselId, relicId: idOf(asset) }] }} />}
      footer={(asset) => (
        <>
          {equippedRelicId && (
            <Action op="roster.unequip" input={{ vesselId }} onDone={onClose}>
              Take off
            </Action>
          )}
          {asset && (
            <Action tone="gold" op="roster.equip" input={{ vesselId, relicId: idOf(asset) }} onDone={onClose}>
              Equip
            </Action>
          )}
        </>
      )}
    />
  );
}

function ItemPicker({
  vessel: { vesselId, itemIds },
  place,
  onClose,
}: {
  vessel: VesselView;
  place: number;
  onClose: () => void;
}) {
  const guild = useGuild();
  const catalogue = useCatalogue();
  const others = itemIds.toSpliced(place, 1);
  const slotOf = (id: string) => catalogue.entry('items', id)?.slot;
  const fits = (id: string) =>
    id !== itemIds[place] && !(slotOf(id) && others.some((other) => slotOf(other) === slotOf(id)));
  const spare = guild.items.filter(({ id, count, equipped, retired }) => count > equipped && !retired && fits(id));
  const wearing = (asset: string) => ({ vesselId, itemIds: itemIds.toSpliced(place, 1, idOf(asset)) });
  return (
    <Picker
      title="Choose an item"
      assets={spare.map(({ id }) => `item:${id}`)}
      none="You have no spare item that fits here."
      onClose={onClose}
      details={(asset) => <Preview vesselId={vesselId} change={{ vessels: [wearing(asset)] }} />}
      footer={(asset) => (
        <>
          {itemIds[place] && (
            <Action op="roster.setItems" input={{ vesselId, itemIds: others }} onDone={onClose}>
              Take off
            </Action>
          )}
          {asset && (
            <Action tone="gold" op="roster.setItems" input={wearing(asset)} onDone={onClose}>
              Equip
            </Action>
          )}
        </>
      )}
    />
  );
}

/** A vessel's relic and items. */
export function Gear({ vessel }: { vessel: VesselView }) {
  const catalogue = useCatalogue();
  const relic = useGuild().relics.find(({ relicId }) => relicId === vessel.equippedRelicId);
  const [open, setOpen] = useState<'relic' | number>();
  const close = () => setOpen(undefined);
  const itemSlots = catalogue.all('items').length > 0 ? catalogue.settings.itemSlots : 0;
  return (
    <>
      <h2>Equipment</h2>
      <Slot
        asset={relic && `relic:${relic.relicId}`}
        label="Give a relic"
        note={`Level ${relic?.level}`}
        disabled={vessel.away}
        onClick={() => setOpen('relic')}
      />
      {slotsOf(vessel.itemIds, itemSlots).map((id, place) => (
        <Slot
          key={place}
          asset={id && `item:${id}`}
          label="Add an item"
          disabled={vessel.away}
          onClick={() => setOpen(place)}
        />
      ))}
      {open === 'relic' && <RelicPicker vessel={vessel} onClose={close} />}
      {typeof open === 'number' && <ItemPicker vessel={vessel} place={open} onClose={close} />}
    </>
  );
}
