import type { Router } from '#actors';
import type { PushBus } from '#platform';
import { WORLD } from '#protocol';
import type { Database } from '#store';
import { type Change, LAYERS, type WorldMap } from '#worldmap';
import { AoiActor } from './aoi.js';
import { AllianceActor } from './alliance.js';
import { OpsActor } from './ops.js';
import { OperatorStream } from './operator-stream.js';
import { PathfindActor } from './pathfind/pathfind.js';
import { PlayerActor } from './player.js';
import { PusherActor } from './pusher.js';
import { mapView, terrainView } from './views.js';

export const TICK = 'world.tick';
export const TAKE_ROUTES = 'world.takeRoutes';
export const SYNC_MEMBERS = 'world.enrol';

export interface Services {
  readonly database: Database;
  readonly router: Router;
  readonly bus: PushBus;
}

/** The actors of one world other than logic. They hear of a change once it is committed, and never write. */
export class WorldActors {
  readonly layers = LAYERS.map((layer) => new AoiActor(layer));
  readonly pusher: PusherActor;
  readonly operatorStream: OperatorStream;
  readonly pathfind: PathfindActor;
  readonly player: PlayerActor;
  readonly alliance: AllianceActor;
  readonly ops = new OpsActor();
  /** The latest time on the world's clock that its committed state is valid for. */
  now = 0;
  isRemoved = false;
  private blocked: ReturnType<typeof mapView> | undefined;
  private terrain: ReturnType<typeof terrainView> | undefined;

  constructor(
    id: string,
    private readonly map: WorldMap,
    packedMap: Uint8Array,
    { database, router, bus }: Services,
  ) {
    const toLogic = (op: string) => (input: unknown) => router.call({ kind: WORLD, id, op, input }, true);
    this.pusher = new PusherActor(this.layers, bus);
    this.operatorStream = new OperatorStream(this.layers, { x: 0, y: 0, width: map.width, height: map.height });
    this.pathfind = new PathfindActor(packedMap, toLogic(TAKE_ROUTES));
    this.player = new PlayerActor(id, bus);
    this.alliance = new AllianceActor(database, toLogic(SYNC_MEMBERS));
  }

  get mapView() {
    return (this.blocked ??= mapView(this.map));
  }

  get terrainView() {
    return (this.terrain ??= terrainView(this.map));
  }

  changed(changes: readonly Change[], now: number, loading = false): void {
    this.now = Math.max(this.now, now);
    this.isRemoved ||= changes.some(({ after }) => after?.kind === 'closure' && after.isRemoved);
    for (const layer of this.layers) layer.changed(changes, this.now);
    this.player.changed(changes, this.now, loading);
    for (const actor of [this.pathfind, this.alliance, this.ops]) actor.changed(changes);
  }

  ticked(now: number): Promise<void> {
    return this.pusher.flush((this.now = Math.max(this.now, now)));
  }

  close(): Promise<void> {
    this.alliance.close();
    return this.pathfind.close();
  }
}
