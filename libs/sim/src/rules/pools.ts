import type { Pack } from '#content';
import type { Value } from '../core/context.js';
import { Compiler } from './compiler.js';
import type { Rules } from '../compile/rules.js';

export interface PoolRule {
  id: string;
  max: Value;
  start: Value | undefined;
  refills: boolean;
}

/** A pack's pools beside health and resource. */
export class Pools {
  readonly places: ReadonlyMap<string, number>;
  readonly actionPoints: number;
  readonly movePoints: number;
  /** Real time spends nothing on pools unless the pack has its own, or charges for turn pools by name. */
  readonly areUsedInRealTime: boolean;
  private compiled: PoolRule[] | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly pack: Pick<Pack, 'pools' | 'abilities'>,
  ) {
    this.places = new Map(pack.pools.map(({ id }, place) => [id, place]));
    this.actionPoints = this.places.get('action_points')!;
    this.movePoints = this.places.get('move_points')!;
    this.areUsedInRealTime =
      pack.pools.length > 2 || pack.abilities.some(({ costs }) => costs.action_points || costs.move_points);
  }

  get all(): readonly PoolRule[] {
    return (this.compiled ??= this.pack.pools.map(({ id, max, start, refills }) => {
      const compiler = new Compiler(this.rules, id);
      return { id, max: compiler.value(max), start: start === undefined ? undefined : compiler.value(start), refills };
    }));
  }
}
