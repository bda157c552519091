import fc from 'fast-check';
import { expect, test } from 'vitest';
import { publicName } from '#contract';
import { isReserved, lookAlike, looksLikeDefault } from '../src/names/keys.js';

const name = publicName(2, 32);
const faultIn = (text) => name.safeParse(text).error?.issues.map(({ message }) => message);

const ORDINARY = {
  Arabic: 'حُرَّاس اللَّيْل',
  Persian: 'شب\u200Cگردها',
  Hindi: 'रात्रि के योद्धाओं',
  'Hindi with a half form': 'रक्\u200Dषक',
  Sinhala: 'ශ්\u200Dරී ලංකා',
  Thai: 'ผู้พิทักษ์ที่นี่',
  Burmese: 'ကျွန်ုပ်တို့',
  Tibetan: 'བསྒྲུབས',
  Hebrew: 'מִשְׁמֶרֶת',
  Chinese: '天下',
  Japanese: 'ナイトウォッチの騎士',
  'Japanese with a variant': '葛\u{E0100}城',
  Korean: '밤의 경비대',
  Russian: 'Ночной дозор',
  Vietnamese: 'Đội Tuần Đêm',
  Turkish: 'İkinci Işık',
  'a family': '👨\u200D👩\u200D👧',
  'a healer': 'Medics 👩🏽\u200D⚕\uFE0F',
  'a flag with a joiner': '🏳\uFE0F\u200D🌈 Pride',
  'the flag of Scotland': '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F} Clan',
  'a keycap': 'No 1\uFE0F\u20E3',
  punctuation: "O'Neil & <Sons>",
};

test.each(Object.entries(ORDINARY))('an ordinary name passes as it is, and like no other: %s', (_, text) => {
  expect(name.parse(text)).toBe(text);
  expect(Object.values(ORDINARY).filter((other) => lookAlike(text, other))).toEqual([text]);
  expect(lookAlike(text, text.normalize('NFD'))).toBe(true);
});

test('spaces around a name are dropped, and do not count towards its length', () => {
  expect(['Night Watch ', '\u3000天下\u00A0', `${'x'.repeat(32)} `].map((text) => name.parse(text))).toEqual([
    'Night Watch',
    '天下',
    'x'.repeat(32),
  ]);
  expect([faultIn('    '), faultIn('x '), faultIn('x'.repeat(33))].map((faults) => faults.length)).toEqual([1, 1, 1]);
});

test.each([
  ['Night Watch\u3164', 'U+3164'],
  ['Night Watch\uFE0F', 'U+FE0F'],
  ['Night\u034F Watch', 'U+034F'],
  ['Night\u200D Watch', 'U+200D'],
  ['Night\u200BWatch', 'U+200B'],
  ['\u2800\u2800\u2800', 'U+2800'],
  ['a\u202Eb', 'U+202E'],
  ['Two\nlines', 'U+000A'],
  ['شب\u200C\u200Cگرد', 'U+200C'],
  ['Tag\u{E0067}', 'U+E0067'],
  ['Logo \uF8FF', 'U+F8FF'],
  [`Z${Array.from({ length: 25 }, (_, n) => String.fromCodePoint(0x300 + n)).join('')}`, 'accents'],
  [`Z${'\u0301'.repeat(25)}`, 'accents'],
  ['Caf\u00E9\u0301', 'one accent twice'],
  ['\u0301\u0302', 'without a letter'],
  ['a\0b', 'NUL'],
  ['a\uD800b', 'surrogate'],
])('%j is refused for %s', (text, cause) => expect(faultIn(text)).toEqual([expect.stringContaining(cause)]));

test.each([
  ['Night Watch', 'Night W\u0430tch'],
  ['Night Watch', 'NIGHT  WATCH'],
  ['Night Watch', 'NightWatch'],
  ['Night Watch', 'N1ght Wat\u0441h'],
  ['Night Watch', 'Night Wat\u03F2h'],
  ['Night Watch', 'Ｎｉｇｈｔ 𝐖𝐚𝐭𝐜𝐡'],
  ['Night Watch', 'Ni\u0307ght Watch'],
  ['Night Watch', 'Night Watch\u3164\uFE0F\u034F\u2800'],
  ['Alliance', 'AIIiance'],
  ['Admln', 'AdmIn'],
  ['Admin', 'AdmIn'],
  ['Iron', 'lron'],
  ['Mall', 'Ma11'],
  ['Storm', 'St0rrn'],
  ['The Kings', '\u0422he kings'],
  ['Raven', 'Ra\u03BDen'],
  ['Ночь', 'HOЧЬ'],
  ['Straße', 'STRASSE'],
  ['حراس', 'حـــراس'],
  ['カタナ', '力タナ'],
])('%s looks like %s', (one, other) => expect([lookAlike(one, other), lookAlike(other, one)]).toEqual([true, true]));

test.each([
  ['Night Watch', 'Night Witch'],
  ['Mail', 'Mall'],
  ['MAIL', 'MALL'],
  ['Lan', 'Ian'],
  ['Raven', 'Ranen'],
  ['Team 2', 'Team 3'],
  ['मन', 'मान'],
  ['ไม่', 'ไม้'],
  ['ハン', 'パン'],
  ['Мой', 'Мои'],
  ['بيت', 'بنت'],
])('%s does not look like %s', (one, other) => expect(lookAlike(one, other)).toBe(false));

test('a reserved name is not freed by its case, its alphabet or what is put around it', () => {
  const lists = { reserved: ['Support', 'Game Master', '👑'], reservedWords: ['Admin'] };
  const posing = [
    'Admin',
    'AD\u041CIN',
    'Adm1n',
    'Admln',
    'AdmIn',
    'Ádmin',
    'A.d.m.i.n',
    '[Admin] Bob',
    'Admin42',
    'GameMaster',
    'Support_1',
    '👑',
  ];
  expect(posing.filter((text) => !isReserved(text, lists))).toEqual([]);
  expect(['Badminton', 'Admiral', 'Support Group', '🐉', '!!'].filter((text) => isReserved(text, lists))).toEqual([]);
});

test('names of the default form are known by their looks', () => {
  const names = ['Guild 1a2b3c4d', 'GUILD la2b3\u04414d', 'Guild 0000000O', 'Guild 1a2b3c4', 'Guild of Mages'];
  expect(names.map(looksLikeDefault)).toEqual([true, true, true, false, false]);
});

test('no change of case, form or spacing, and nothing invisible, makes a name another', () => {
  const texts = fc.string({ unit: fc.constantFrom(...Array.from(Object.values(ORDINARY).join(''))), maxLength: 12 });
  const blank = fc.constantFrom(' ', '\u00A0', '\u200B', '\u3164', '\uFE0F', '\u034F', '\u2800');
  fc.assert(
    fc.property(texts, blank, (text, added) => {
      const forms = [text.toLowerCase(), text.toUpperCase(), text.normalize('NFKC'), text + added, added + text];
      expect(forms.filter((form) => !lookAlike(text, form))).toEqual([]);
    }),
    { seed: 39, numRuns: 300 },
  );
});
