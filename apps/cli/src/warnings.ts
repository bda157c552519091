import { type ContentProblem, describeWarnings } from '#content';

/** They go to standard error, so that a command's result can still be piped. */
export function printWarnings(warnings: ContentProblem[]): void {
  for (const line of describeWarnings(warnings)) console.error(line);
}
