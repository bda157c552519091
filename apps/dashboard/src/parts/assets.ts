import { useQuery } from '@tanstack/react-query';
import { admin } from '#protocol/admin';
import { ask } from '../api.js';
import { number } from '../format.js';

/** The live release's names for what can be owned. An asset that it lacks keeps its id. */
export function useAssets() {
  const { data: names, error } = useQuery({
    queryKey: ['assets'],
    queryFn: async () => new Map((await ask(admin.getSchedule, {})).assets.map(({ id, name }) => [id, name])),
    staleTime: 10_000,
    gcTime: 60_000,
  });
  const nameOf = (asset: string): string =>
    asset.startsWith('debt:') ? `Debt of ${nameOf(asset.slice('debt:'.length))}` : (names?.get(asset) ?? asset);
  /** Such as "60 Gold, 1 Iron Pike". */
  const list = (amounts: Record<string, number>) =>
    Object.entries(amounts)
      .filter(([, amount]) => amount !== 0)
      .map(([asset, amount]) => `${number(amount)} ${nameOf(asset)}`)
      .join(', ');
  return { names, error, nameOf, list };
}

export const GoodsText = ({ goods }: { goods: Record<string, number> }) => useAssets().list(goods);

/** A rise of a debt is a loss, and any other rise is a gain. */
export const colorOfChange = (asset: string, amount: number) =>
  amount > 0 !== asset.startsWith('debt:') ? 'teal.4' : 'orange.4';
