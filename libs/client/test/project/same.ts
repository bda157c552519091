// The package's types are written out by a generator, and those of `guildhall/client` are inferred. They must agree.
import * as small from '@guildhall/client';
import type * as inferred from 'guildhall/client';
import { wellContract } from './contract.js';
import type { contract } from './own.js';

type Same<A, B> = [A, B, 0 extends 1 & (A | B) ? 'any' : 'typed'] extends [B, A, 'typed'] ? true : false;
type Unequal<A, B> = {
  [Name in keyof A | keyof B]: Same<A[Name & keyof A], B[Name & keyof B]> extends true ? never : Name;
}[keyof A | keyof B];

/** The compiler's error names each operation or push that differs. */
const none = <Names extends never>(): Names[] => [];

none<Unequal<small.GameApi['operations'], inferred.GameApi['operations']>>();
none<Unequal<small.Pushes, inferred.Pushes>>();
none<Unequal<small.Output<'well.toss', typeof wellContract>, inferred.Output<'well.toss', typeof contract>>>();
// @ts-expect-error The comparison can fail.
none<Unequal<{ op: { id: string } }, { op: { id: string; more: 1 } }>>();

const game = new small.Guildhall({ url: 'http://127.0.0.1:3000', contracts: [wellContract] });
(await game.call('well.toss', { wellId: 'old', coins: 1 })).tossed satisfies number;
game.on('well.echoed', ({ gems }) => gems satisfies number);
// @ts-expect-error Coins are a number.
await game.call('well.toss', { wellId: 'old', coins: '1' });
