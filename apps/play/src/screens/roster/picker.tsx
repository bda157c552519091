import { type ReactNode, useState } from 'react';
import { Empty, Icon, Sheet } from '../../parts/index.js';
import { AssetSummary } from '../common/asset-summary.js';

interface PickerProps {
  title: string;
  assets: string[];
  /** Said when there is nothing to pick from. */
  none: string;
  /** Shown under the asset that is picked. */
  details?: (asset: string) => ReactNode;
  footer: (asset: string | undefined) => ReactNode;
  onClose: () => void;
}

/** A sheet in which the player picks one asset, and then confirms with a button of the footer. */
export function Picker({ title, assets, none, details, footer, onClose }: PickerProps) {
  const [tapped, setTapped] = useState<string>();
  const picked = assets.find((asset) => asset === tapped) ?? assets[0];
  return (
    <Sheet title={title} onClose={onClose} footer={footer(picked)}>
      {assets.length === 0 && <Empty icon="chest">{none}</Empty>}
      {assets.map((asset) => (
        <button
          key={asset}
          type="button"
          className="card stack option"
          aria-pressed={asset === picked}
          onClick={() => setTapped(asset)}
        >
          <AssetSummary asset={asset} />
          {asset === picked && details?.(asset)}
        </button>
      ))}
    </Sheet>
  );
}

interface SlotProps {
  asset: string | undefined;
  /** Stands in an empty slot. */
  label: string;
  note?: string;
  disabled?: boolean;
  onClick: () => void;
}

/** A place for a relic, an item or the like, which opens a picker. */
export const Slot = ({ asset, label, note, disabled, onClick }: SlotProps) => (
  <button type="button" className={asset ? 'card row' : 'card row vacant'} disabled={disabled} onClick={onClick}>
    {asset ? (
      <AssetSummary asset={asset} note={note} />
    ) : (
      <>
        <Icon name="plus" />
        <b className="grow">{label}</b>
      </>
    )}
    {asset && <Icon name="next" />}
  </button>
);

/** The places of a list with room for `size`: each one that is taken, and the first that is free. */
export const slotsOf = (ids: readonly string[], size: number): (string | undefined)[] =>
  ids.length < size ? [...ids, undefined] : [...ids];

export const idOf = (asset: string): string => asset.slice(asset.indexOf(':') + 1);
