// What the kernel sends over a socket without being asked.
import { z } from 'zod';
import { liveUpdate } from './live-views.js';
import { goods, timestamp } from './values.js';
import { battleView } from './views.js';

const push = <Shape extends z.ZodRawShape>(description: string, shape: Shape) => z.object(shape).describe(description);

export const kernelPushes = {
  'battle.settled': battleView.describe('A battle that the guild began has ended.'),
  'battle.started': battleView.describe("The guild's challenge has been accepted."),
  'goods.received': push('Goods have come from elsewhere, such as a treasury, or have come back.', {
    goods,
    reason: z.string(),
  }),
  'debt.settled': push('These goods have gone to settle what the guild owes.', { goods }),
  'guild.renamed': push("An operator or a plugin has changed the guild's name.", { name: z.string() }),
  'session.ended': push('Sockets of that session close after this.', { sessionId: z.string() }),
  reload: push('Pushes were missed and cannot be repeated: read the guild again.', {}),
};

/** Pushes that are not counted, and not repeated after a reconnection. */
export const kernelNotices = {
  'live.update': liveUpdate.describe('A live battle of the guild has new events.'),
  'live.challenged': push('Another guild has challenged this one.', {
    id: z.uuid(),
    challengerId: z.uuid(),
    clock: z.string(),
    expiresAt: timestamp,
  }),
  'content.released': push('Another release is live.', { hash: z.string() }),
  'subscription.ended': push('The socket no longer hears this topic. It may subscribe again.', { topic: z.string() }),
};

type DataOf<Schemas> = { [Event in keyof Schemas]: z.output<Schemas[Event]> };
export type Pushes = DataOf<typeof kernelPushes>;
export type Notices = DataOf<typeof kernelNotices>;

type OneOf<Events> = { [Event in keyof Events]: { event: Event; data: Events[Event] } }[keyof Events];
export type Push = OneOf<Pushes>;
export type Notice = OneOf<Notices>;
