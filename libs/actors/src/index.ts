export { ActorsModule } from './actors.module.js';
export { settleBattle, wakeBattle } from './battles.js';
export { type Write, writer } from './commit/writer.js';
export type { ActorKind, Address, Call, Command, Context, Decision, Message, Read } from './kind.js';
export { REFUND } from './kind.js';
export { CATCH_UP, type CatchUp } from './push-history.js';
export { Router } from './routing/router.js';
export { ActorRuntime } from './runtime.js';
