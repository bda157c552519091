/** JSON text that `JSON.stringify` would never write. */
const raw = (text) => `<raw ${Buffer.from(text).toString('hex')}>`;

export const toJson = (value) =>
  JSON.stringify(value).replaceAll(/"<raw (\w+)>"/g, (_, hex) => Buffer.from(hex, 'hex').toString());

export const INHERITED = ['__proto__', 'constructor', 'toString', 'hasOwnProperty'];

export const ODD_TEXT = [
  INHERITED,
  ['', ' ', '\0', '\n', '\ud800', '\u202e', '\u{10ffff}', '\ufeff', 'İß', 'ﷺ'.repeat(30), '😀'.repeat(16), 'e\u0301'],
  ['%', '_', '\\', "'", '"', '*', ':', 'a:b', '$1', '{}', '../a', '<b>', 'null', '-1', '1e9', 'relic:__proto__'],
  ['00000000-0000-0000-0000-000000000000', 'ffffffff-ffff-ffff-ffff-ffffffffffff', 'x'.repeat(129), 'x'.repeat(3000)],
].flat();

export const ODD_NUMBERS = [
  0,
  -1,
  0.5,
  1e-300,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53 - 1,
  1 - 2 ** 53,
  2 ** 63,
  1e308,
];

export const ODD_TIMES = [
  '0000-01-01T00:00:00Z',
  '1970-01-01T00:00:00Z',
  '9999-12-31T23:59:59-23:59',
  '2100-01-01T00:00:00+23:59',
  '9999-12-31T23:59:59.999999999Z',
];

const JUNK = [
  ODD_TEXT,
  ODD_NUMBERS,
  [undefined, null, true, [], {}, [[]], [null], ['a', 'a'], { length: 1e9 }, { toString: 1, valueOf: 1 }],
  ['1e999', '-1e999', '-0', '9'.repeat(400), '{"__proto__":{"gold":1}}', '{"a":1,"a":{}}'].map(raw),
  [raw(`${'['.repeat(200)}${']'.repeat(200)}`), Array(2000).fill(0)],
].flat();

/** The value with junk in one place, at any depth, or with one field too many. */
export function spoil(dice, value, top = true) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (!top && (keys.length === 0 || dice.chance(0.4))) return dice.pick(JUNK);
  if (Array.isArray(value)) return value.with(0, spoil(dice, value[0], false));
  const key = keys.length === 0 || dice.chance(0.1) ? dice.pick(ODD_TEXT) : dice.pick(keys);
  return { ...value, [key]: spoil(dice, keys.includes(key) ? value[key] : 0, false) };
}
