import { portraitUrl } from '#render';
import { parseAsset, useCatalogue } from '../game/index.js';

/** The picture of an asset, such as `gold` or `relic:iron-pike`. A currency has no frame. */
export function Art({ asset, size = 48, bare }: { asset: string; size?: number; bare?: boolean }) {
  const { kind, id } = parseAsset(asset);
  const { tags, rarity } = Object(useCatalogue().entry(kind, id));
  const isCurrency = kind === 'currencies';
  const subject = { kind: isCurrency ? 'currency' : asset.split(':')[0]!, id, tags, rarity, bare: bare ?? isCurrency };
  return <img className="art" src={portraitUrl(subject, size)} width={size} height={size} alt="" draggable={false} />;
}
