// The live release, as handlers read it.
import type { z } from 'zod';
import type { Goods } from '#actors';
import type { Calendar, GuildFormula, Pack } from '#content';
import type { Contract } from '#contract';
import type { Frozen } from './server.js';

type BuiltInKinds = { [Kind in keyof Pack as Pack[Kind] extends unknown[] ? Kind : never]: Pack[Kind] };
type Entries<C extends Contract> = { [Kind in keyof C['content']]: z.output<C['content'][Kind]['schema']> } & {
  [Kind in keyof BuiltInKinds]: BuiltInKinds[Kind][number];
};

export interface OverlayView {
  readonly id: string;
  readonly calendar: Calendar | undefined;
  /** Undefined if it is for everyone. */
  readonly requires: GuildFormula | undefined;
  /** The ids of the entries that it adds, by kind. */
  readonly adds: Readonly<Record<string, readonly string[]>>;
  /** Whether it is part of this content. */
  readonly isRunning: boolean;
}

/**
 * The live release with its running overlays. A guild gets all that apply to it, and any other context only those for
 * everyone.
 */
export interface Content<C extends Contract> {
  readonly hash: string;
  /** The release without any overlay, which is the same for every guild and shared actor. */
  readonly base: Content<C>;
  readonly settings: Pack['settings'];
  /** A plugin's section of `pack.yaml`. */
  settingsOf<Schema extends z.ZodType>(contract: {
    readonly name: string;
    readonly settings: Schema;
  }): Frozen<z.output<Schema>>;
  /** The same release, typed for another plugin's kinds of content. Without that plugin they have no entries. */
  of<Other extends Contract>(contract: Other): Content<Other>;
  /**
   * Computes a value from this release, such as an index, and caches it. The function is the cache key, so define it at
   * the top level of a file.
   */
  derived<Value>(make: (content: Content<C>) => Value): Value;
  /** Refuses with `not_found` if there is no such entry. */
  get<Kind extends keyof Entries<C> & string>(kind: Kind, id: string): Entries<C>[Kind];
  find<Kind extends keyof Entries<C> & string>(kind: Kind, id: string): Entries<C>[Kind] | undefined;
  /** Whether this release defines every one of these assets. */
  hasGoods(goods: Goods): boolean;
  /** Refuses with `not_found` unless `hasGoods` holds. */
  requireGoods(goods: Goods): void;
  /**
   * Refuses with `not_found` unless players may see this entry. `get` and `find` also return the goods and loot tables
   * of overlays that are not running.
   */
  requireShown(kind: keyof Entries<C> & string, id: string): void;
  /** All of the pack's overlays. Do not show players those that are not running. */
  readonly overlays: readonly OverlayView[];
  /**
   * The entries that any overlay adds, running or not, for work that goes on after an overlay has ended. It is slow, so
   * call it in `derived`.
   */
  addedByOverlays<Kind extends keyof Entries<C> & string>(
    kind: Kind,
  ): readonly { readonly entry: Entries<C>[Kind]; readonly overlay: OverlayView }[];
  /** All entries of a kind that players may see, in the order of their ids. */
  list<Kind extends keyof Entries<C> & string>(kind: Kind): readonly Entries<C>[Kind][];
}
