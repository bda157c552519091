import { statelessKind } from '#actors';
import { Piscina } from 'piscina';
import { OCCASIONAL_THREAD, threadModule } from '#platform';
import { MAP_DRAWER, worldContract } from '#plugins/world/contract';
import { Problem } from '#protocol';
import type { DrawnMap, MapSource } from '#worldmap/files';

/**
 * Generates or imports new worlds' maps on a thread. Its actor is stateless, and only routes the request to a world
 * process.
 */
export class MapDrawer {
  private readonly thread = new Piscina<MapSource, DrawnMap | string>({
    ...OCCASIONAL_THREAD,
    ...threadModule(new URL('./thread.js', import.meta.url)),
  });

  readonly kind = statelessKind(MAP_DRAWER.kind, [
    { op: worldContract.messages.draw.name, query: (_, source: MapSource) => this.draw(source) },
  ]);

  constructor(private readonly liveLevels: () => Promise<MapSource['cityLevels']>) {}

  close(): Promise<void> {
    return this.thread.destroy();
  }

  private async draw(source: MapSource) {
    const drawn = await this.thread.run({ ...source, cityLevels: await this.liveLevels() });
    if (typeof drawn === 'string') throw new Problem('invalid_input', `file: ${drawn}`);
    const { width, height, map, warnings = [] } = drawn;
    return { width, height, warnings, map: Buffer.from(map).toString('base64') };
  }
}
