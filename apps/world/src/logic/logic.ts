// The actor runtime wants commands that leave their state alone, and a world is too large to copy.
// So commands change one world in place, and whatever does not commit is undone from its journal.
import { type Decision, runHooks } from '#actors';
import { type Change, isErased, type Mark, type World } from '#worldmap';
import type { WorldActors } from '../world-actors.js';
import { Effects, type Outside } from './effects.js';
import { writeClock, writeObject } from './rows.js';

/** The state that the actor runtime sees: the mutable world, and the revision that it had at that point. */
export interface LogicState {
  readonly logic: Logic;
  readonly revision: number;
}

/** Merges the changes to each row into one, from its first value to its last. */
function net(changes: readonly Change[]): Change[] {
  const rows = new Map<number, Change>();
  for (const change of changes) {
    const { id } = (change.after ?? change.before)!;
    const first = rows.get(id);
    rows.set(id, first ? { before: first.before, after: change.after } : change);
  }
  return [...rows.values()].filter(({ before, after }) => before ?? after);
}

/** The only writer of a world's map table. */
export class Logic {
  /** The journal's position at the start of each uncommitted command, for rollback. */
  private readonly marks: Mark[] = [];
  /** The rows were changed as they were loaded, so the next commit stores them all. */
  mustRewrite = false;

  constructor(
    readonly id: string,
    readonly seed: string,
    readonly world: World,
    readonly actors: WorldActors,
    private readonly outside: Outside,
    /** The revision of the last commit. */
    public revision: number,
  ) {}

  decide(from: number, command: (effects: Effects) => unknown): Decision<LogicState> {
    const { world, marks } = this;
    const [abandoned] = marks.splice(from - this.revision);
    if (abandoned) world.rewind(abandoned);
    if (marks.length === 0) world.changes.length = world.events.length = 0;

    const mark = world.mark();
    const effects = new Effects(this.id, world, this.outside);
    let reply;
    try {
      reply = command(effects);
      for (const event of world.events.slice(mark.events)) effects.add(event);
    } catch (error) {
      world.rewind(mark);
      throw error;
    }
    const changes = net(world.changes.slice(mark.changes));
    const { writes, messages, hooks } = effects;
    if (this.mustRewrite) for (const [id, document] of world.table.rows) writes.push(writeObject({ id, document }));
    if (changes.length + writes.length + messages.length + hooks.length === 0) return { reply };

    const revision = from + 1;
    const { now, lastId } = world;
    marks.push(mark);
    writes.push(writeClock({ clock: now, lastId, revision, isErased: isErased(world) }));
    for (const { before, after } of changes) writes.push(writeObject({ id: (after ?? before)!.id, document: after }));
    const committed = () => {
      marks.shift();
      this.mustRewrite = false;
      this.revision = revision;
      this.actors.changed(changes, now);
      runHooks(hooks);
    };
    return { reply, state: { logic: this, revision }, writes, messages, committed };
  }
}
