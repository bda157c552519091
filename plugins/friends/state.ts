import type { Operations as OperationsOf } from '#server';
import type { friendsContract } from './contract/index.js';

export type Operations = Required<OperationsOf<typeof friendsContract, object>>;
