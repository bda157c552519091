import { isStronghold, type Row } from './rows.js';

/** A row with all of its times moved by the same amount, so that whatever it waits for is as far off as before. */
export function shiftTimes(row: Row, byMs: number): Row {
  function shift<Part extends object>(part: Part, ...fields: (keyof Part)[]): Part {
    const times = fields.flatMap((field) => (part[field] === undefined ? [] : [[field, Number(part[field]) + byMs]]));
    return { ...part, ...Object.fromEntries(times) } as Part;
  }
  if (row.kind === 'march') {
    const { wants, contest } = row;
    const march = shift(row, 'dueAt', 'since', 'departAt');
    return { ...march, wants: wants && shift(wants, 'at'), contest: contest && shift(contest, 'at') };
  }
  if (isStronghold(row)) {
    const site = shift(row, 'dueAt', 'recoverAt', 'builtAt', 'shieldUntil', 'nextMoveAt', 'removeAt');
    return { ...site, firstCapture: row.firstCapture && shift(row.firstCapture, 'at') };
  }
  return row.kind === 'war' ? shift(row, 'dueAt', 'startAt', 'endAt', 'cooldownUntil') : shift(row, 'dueAt');
}
