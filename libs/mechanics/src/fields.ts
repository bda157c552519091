// What a mechanic's schema is built from. The pack's checker supplies these, so the sim itself never loads zod.
import type { z } from 'zod';
import type { Action } from './standard.js';
import type { Trigger } from './triggers.js';

/** A number, or a formula over `self`, `target` and the rest of a battle's names. */
export type Formula = number | boolean | string;
export type Polarity = 'positive' | 'negative' | 'neutral';
export type Magic = 'cursed' | 'neutral' | 'blessed';
export type Sides = 'enemies' | 'allies' | 'all';

type Measure = 'health' | 'health_percent' | 'threat' | 'armor';

export interface Selector {
  side: Sides;
  includeSelf: boolean;
  range?: number | undefined;
  healthBelow?: number | undefined;
  healthAbove?: number | undefined;
  hasTags: string[];
  lacksTags: string[];
  where?: Formula | undefined;
  prefer: 'nearest' | 'farthest' | `${'lowest' | 'highest'}_${Measure}` | { tagged: string[] } | { formula: Formula };
  dead?: boolean | undefined;
  count?: Formula | undefined;
}

export type Zone = { affects: Sides } & (
  | { shape: 'circle'; radius: Formula; innerRadius: Formula; around: 'target' | 'self' }
  | { shape: 'line'; length: Formula; width: Formula }
  | { shape: 'cone'; length: Formula; degrees: number }
  | { shape: 'chain'; count: Formula; range: Formula }
);

export type Modifiers = Record<string, Partial<Record<'flat' | 'percentAdd' | 'percentMult' | 'set', Formula>>>;

/** The fields that every action has. */
export interface Aimed {
  to: 'target' | 'self' | 'impact' | 'other' | Selector;
  when?: Formula | undefined;
}

export type Referable =
  'abilities' | 'attributes' | 'channels' | 'effects' | 'elements' | 'pipelines' | 'pools' | 'relics' | 'tags';

export interface Fields {
  readonly z: typeof z;
  readonly formula: z.ZodType<Formula>;
  /** A number that some schema checks, or a formula. */
  readonly orFormula: (number: z.ZodNumber) => z.ZodType<Formula>;
  readonly seconds: z.ZodNumber;
  /** The id of something that the pack must define. */
  readonly ref: (kind: Referable) => z.ZodString;
  /** A list of such ids, by default empty. */
  readonly refs: (kind: Referable) => z.ZodType<string[]>;
  readonly polarity: z.ZodType<Polarity>;
  readonly magic: z.ZodType<Magic>;
  readonly sides: z.ZodType<Sides>;
  readonly trigger: z.ZodType<Trigger>;
  readonly selector: z.ZodType<Selector>;
  readonly zone: z.ZodType<Zone>;
  readonly modifiers: z.ZodType<Modifiers>;
  readonly actions: z.ZodType<Action[]>;
}
