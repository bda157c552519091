import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import type { z } from 'zod';
import type { Operation } from '#protocol';

export interface Page {
  readonly items: object[];
  readonly next: string | null;
}

async function* rows(first: Page, more: (cursor: string) => Promise<Page>) {
  for (let page = first; ; page = await more(page.next)) {
    yield* page.items;
    if (page.next === null) return;
  }
}

/** A whole list, read a page at a time as the client takes it. No cell can act as a spreadsheet's formula. */
export function csvOf({ output }: Operation, first: Page, more: (cursor: string) => Promise<Page>): Readable {
  const { items } = (output as z.ZodObject<{ items: z.ZodArray<z.ZodObject> }>).shape;
  const writer = stringify({
    bom: true,
    header: true,
    columns: Object.keys(items.element.shape),
    record_delimiter: 'windows',
    quoted_match: /[\n\r;\t]/,
    escape_formulas: true,
    cast: { boolean: String, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
  return pipeline(Readable.from(rows(first, more)), writer, () => {});
}
