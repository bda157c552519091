// Facts wait in a table until the rollup takes them. Their shapes are a stored format.
import { writer } from '#server';

interface Base {
  readonly at: number;
  readonly foundedAt: number;
}

/** A guild's first call of a day, or its first in an experiment. A repeat changes nothing. */
export interface Visit extends Base {
  readonly type: 'visit';
  readonly arms: Readonly<Record<string, string>>;
}

export interface Step extends Base {
  readonly type: 'step';
  readonly funnelId: string;
  readonly stepId: string;
}

export interface Payment extends Base {
  readonly type: 'paid' | 'refunded' | 'refundReversed';
  readonly purchaseId: string;
  readonly productId: string;
  readonly store: string;
  readonly sandbox: boolean;
  readonly currency: string;
  readonly micros: number;
  /** After this, nothing of the purchase is left. */
  readonly isRefunded: boolean;
}

export interface Erasure {
  readonly type: 'erased';
  readonly at: number;
}

export type Fact = Visit | Step | Payment | Erasure;

const insertFact = writer<{ fact: Fact }>({
  columns: { fact: 'jsonb' },
  sql: (source) => `INSERT INTO analytics_facts (guild_id, fact) SELECT actor, fact FROM ${source}`,
});

export const writeFact = (fact: Fact) => insertFact({ fact });
