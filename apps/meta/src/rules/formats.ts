/** Turns a stored document of one format into the next. Each step needs a test with a document as it was stored. */
export type Step = (document: Record<string, unknown>) => Record<string, unknown>;

/**
 * Brings a stored document up to the present format, which is one more than there are steps. It is stored so with
 * its next change. A new field needs no step: it takes its value from `blank`.
 */
export function upgrade<Document extends object>(stored: unknown, steps: readonly Step[], blank: Document): Document {
  const document = stored as Record<string, unknown> & { format: number };
  const format = steps.length + 1;
  if (document.format > format) throw new Error(`A document of format ${document.format} needs a newer Guildhall.`);
  const upgraded = steps
    .slice(document.format - 1)
    .reduce<Record<string, unknown>>((older, step) => step(older), document);
  return { ...blank, ...upgraded, format };
}
