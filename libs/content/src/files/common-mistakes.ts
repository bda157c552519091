// Ways of writing a number that are common elsewhere, and whose errors a schema or a parser would tell in its own terms.
import { isScalar, type YAMLMap } from 'yaml';
import { roundOffNoise } from '../plain-values.js';

function commaAdvice(text: string): string {
  const [decimal, whole] = [text.replace(',', '.'), text.replaceAll(',', '')];
  if (!/^-?[1-9]\d{0,2}(,\d{3})+$/.test(text)) return `Write decimals with a point: ${decimal}.`;
  return `A number has no comma. Write ${whole}${decimal.includes(',') ? '' : `, or ${decimal} for a fraction`}.`;
}

const percentAdvice = (percent: string) =>
  `A number has no "%". Write ${roundOffNoise(Number(percent) / 100)} for a share or a factor, or ${percent} for an attribute that counts in percent.`;

/** What to write in place of text that was meant as a number. */
function textAdvice(text: string): string | undefined {
  const [, percent] = /(?:^|[^\w.])(-?\d+(?:\.\d+)?) ?%(?: of\b|(?! *[\w(.]))/.exec(text.slice(0, 4000)) ?? [];
  if (percent !== undefined) return percentAdvice(percent);
  if (/^-?\d+(,\d+)+$/.test(text)) return commaAdvice(text);
  const [, count, unit = ''] = /^(\d+(?:\.\d+)?) ?(ms|s|secs?|seconds?|mins?|minutes?)$/i.exec(text) ?? [];
  if (count === undefined) return undefined;
  const seconds = Number(count) * (/^ms$/i.test(unit) ? 0.001 : /^m/i.test(unit) ? 60 : 1);
  return `A time is a plain number of seconds. Write ${roundOffNoise(seconds)}.`;
}

/** A message that names the cause, for a value that a schema or the formula parser refused with another. */
export function explainCommonMistake(value: unknown, message: string): string | undefined {
  if (typeof value === 'number') {
    if (message.endsWith('<=3600') && value >= 1000)
      return `Times are in seconds, and 3600 at most. For ${value} milliseconds, write ${roundOffNoise(value / 1000)}.`;
    if (message.endsWith('<=1') && value <= 100)
      return `This is a share, from 0 to 1. For ${value}%, write ${roundOffNoise(value / 100)}.`;
  }
  if (message.includes('expected array') && value !== null)
    return 'A list is needed here. Put the value in [ ], or begin it with "- ".';
  if (typeof value !== 'string') return undefined;
  if (message.includes('expected number') && /\b(self|target)[._]/.test(value))
    return 'This takes a plain number, and no formula.';
  if (message.includes('expected boolean') && /^(yes|no|on|off|true|false)$/i.test(value))
    return `Write ${/^(yes|on|true)$/i.test(value)}, without quotes.`;
  if (message.includes('expected number') && /^-?\d+(\.\d+)?$/.test(value)) return `Write ${value} without quotes.`;
  return /expected number|must be a number|^Unexpected|^The formula ends/.test(message) ? textAdvice(value) : undefined;
}

const openBrackets = (text: string) => text.split('(').length - text.split(')').length;

/**
 * Inside `{ }` a comma ends a value, so `min(50, x)` and `0,5` each fall into a value and keys without one. This finds
 * such a value at a place in a map, and tells how many of the following items are its pieces.
 */
export function splitValueAt({ flow, items }: YAMLMap.Parsed, place: number) {
  const first = items[place]!.value;
  if (!flow || !isScalar(first) || first.type !== 'PLAIN') return undefined;
  let [text, end, pieces] = [first.source, first.range[1], 0];
  let depth = openBrackets(text);
  let isNumber = false;
  for (let next = items[place + 1]; next && !next.value && isScalar(next.key); next = items[place + 1 + pieces]) {
    const { source, range } = next.key;
    const isFraction = /\d/.test(text.at(-1) ?? '') && /^\d/.test(source) && range[0] === end + 1;
    if (depth <= 0 && !isFraction) break;
    isNumber = depth <= 0;
    text += `${range[0] === end + 1 ? ',' : ', '}${source}`;
    depth += openBrackets(source);
    [end, pieces] = [range[1], pieces + 1];
  }
  if (pieces === 0) return undefined;
  const message = isNumber
    ? (textAdvice(text) ?? 'Write decimals with a point.')
    : `Inside { }, a comma ends a value. Put this formula in quotes: '${text.slice(0, 200)}'.`;
  return { pieces, offset: first.range[0], message };
}
