import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextFilter } from '../src/text/text-filter.js';
import { isBlank, tidyText } from '../src/text/tidy.js';
import { standardWordFilter } from '../src/text/word-filter.js';

const filterOf = (lists = {}) =>
  new TextFilter(standardWordFilter({ english: true, blocked: [], allowed: [], ...lists }));
const standard = filterOf();
const changedBy = (filter, texts) => texts.filter((text) => filter.clean(text) !== text);
const missedBy = (filter, texts) => texts.filter((text) => !filter.isOffensive(text));

test('innocent words that contain a rude one pass', () => {
  const words = `Scunthorpe assassin Assassins class classic cocktail analysis shiitake shitake Penistone Sussex Essex
    cockpit peacock Hitchcock Dickinson Dickens cumin cucumber document therapist grape rapeseed Assyria assault bass
    passes Fukushima fickle retardant titter title canal Uranus arsenal parse snigger niggardly Niger Nigeria
    Montenegro pussycat swank Wankel saltwater basement scatter cocky Matsushita Kanal TheAssassin GrassHopper
    Slutsk Clitheroe Lightwater cuckoo booby cockatrice Titan assets 455 7175 8008 1c9e-a553-fa60-b00b`.split(/\s+/);
  const phrases = ['the pen is mightier', 'I have 455 gold, 45s left', "who're you", 'a b c d', 'push it', 'cụm từ'];
  expect(changedBy(standard, [...words, ...phrases])).toEqual([]);
});

test('names with numbers pass, and so do ids', () => {
  const numbered = ['Ana', 'As', 'Ti', 'Fa', 'A', 'T', 'Team '].flatMap((name) =>
    Array.from({ length: 200 }, (_, n) => name + n),
  );
  const ids = fc.sample(fc.uuid({ version: 4 }), { seed: 15, numRuns: 1000 }).map((id) => id.slice(0, 30));
  expect(changedBy(standard, [...numbered, 'Pen150', 'Galaxy A55', ...ids])).toEqual([]);
  expect(missedBy(standard, ['sh17', 'Pen15', 'A55hole', 'sh1t99', '99sh1t'])).toEqual([]);
});

test('ordinary texts in other scripts, and emoji, pass unchanged', () => {
  const texts = [
    'السَّلَامُ عَلَيْكُمْ، هل نهاجم القلعة الليلة؟',
    'می\u200cخواهم به اتحاد شما بپیوندم\u200f!',
    'नमस्ते दोस्तों, क्या हम आज किले पर हमला करेंगे? ज़िंदगी',
    'สวัสดีครับ คืนนี้เราจะบุกปราสาทที่นั่นกันไหม น้ำ',
    '大家好，今晚我们攻打城堡吧！天下',
    'こんにちは、今夜はギルドで城を攻めましょう。',
    '안녕하세요, 오늘 밤에 성을 공격할까요?',
    'Привет! Соска, сосна, сок, сумка, рорка: пойдём на штурм в 8 часов?',
    'Tiếng Việt rất đẹp'.normalize('NFD'),
    'မြှော် 👨‍👩‍👧‍👦 ❤️ 1️⃣ 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
    'Two lines\n\nand a gap',
  ];
  expect(changedBy(standard, texts)).toEqual([]);
});

test('rude words are found through their usual disguises', () => {
  const rude =
    `fuck FUCKING fuuuuck f*ck fück ｆｕｃｋ 𝐟𝐮𝐜𝐤 fu\u200bck fuсk f.u.c.k xXfuckerXx motherfucker sh1t $hit shitty
    bullshit shit! cock! a55 dumbass asshole b!tch BigDick dickhead cunts wanker n1gger 你是shit吗 penis whore`.split(
      /\s+/,
    );
  expect(missedBy(standard, [...rude, 'f u c k you'])).toEqual([]);
  expect(standard.clean('What the fück, you classy ass!')).toBe('What the ****, you classy ***!');
});

test("a pack's words are found in any script, and its allowed words pass", () => {
  const filter = filterOf({
    blocked: ['noob', 'gold sell*', 'дурак*', '笨蛋', 'ばか', '바보', 'ควาย', 'أحمق', 'मूर्ख', 'c++'],
    allowed: ['Moby Dick', 'ばかり', 'retard'],
  });
  const rude = ['NOOB!', 'n00b', 'noooooob', 'Gold  sellers', 'ДУРАКИ', '你是笨蛋吗', 'ばかだ', '바보야', 'ไอ้ควายนี่'];
  expect(missedBy(filter, [...rude, 'يا أَحْمَق', 'तुम मूर्ख हो', 'c++', '바보'.normalize('NFD'), 'dick'])).toEqual([]);
  const innocent = ['snoob', 'nob', 'Moby Dick', '来たばかり', 'en retard', '바볼', 'मूर्खता', 'c'];
  expect(changedBy(filter, innocent)).toEqual([]);
  expect(filter.clean('эти дураки тут')).toBe('эти ****** тут');
  expect(filterOf({ english: false, blocked: ['noob'] }).clean('shit noob')).toBe('shit ****');
});

test('each of the 5,000 entries that a list may have is found', () => {
  const words = Array.from(
    { length: 5000 },
    (_, n) => `x${(n + 20_000).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`,
  );
  const filter = filterOf({ english: false, blocked: words.map((word, n) => (n % 2 ? word : `*${word}*`)) });
  expect(filter.clean(words.join(' '))).toBe(words.map((word) => '*'.repeat(word.length)).join(' '));
});

test('line breaks, stacked accents and direction overrides are not passed on', () => {
  expect(tidyText(`a${'\n'.repeat(400)}b`)).toBe('a\n\nb');
  expect(tidyText(`a${'\r\u2028\u3164\u0085 \v'.repeat(60)}b`)).toBe('a\n\nb');
  expect(tidyText('x\n'.repeat(200)).split('\n')).toHaveLength(8);
  const accents = Array.from({ length: 25 }, (_, index) => String.fromCharCode(0x300 + index));
  expect(tidyText(`e${accents.join('')}`)).toBe('e\u0300\u0301\u0302');
  expect(tidyText(`e${accents.join('\u200d')}`).match(/\p{M}/gu)).toHaveLength(3);
  expect(tidyText(`ก${'\u0e49'.repeat(90)}`)).toBe('ก้');
  expect(tidyText('gold\u202e001\u2067\x1b\x07')).toBe('gold001');
  expect(['', ' \n', '\u2800\u3164\u200b', '\u0301'].every(isBlank)).toBe(true);
});

test('any text comes out well formed, no longer than it was, and stays as it is when tidied again', () => {
  const pieces = [
    'a',
    'ass',
    ' ',
    '\n',
    '\r',
    '\u0301',
    '\u0302',
    '\u200d',
    '\u202e',
    '😀',
    '𝐟',
    'uck',
    '.',
    'ﷺ',
    'İ',
    '\t',
  ];
  let seed = 1;
  const next = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  for (let round = 0; round < 300; round++) {
    const text = Array.from({ length: next(40) }, () => pieces[next(pieces.length)]).join('');
    const [clean, tidy] = [standard.clean(text), tidyText(text)];
    expect([clean.includes('\ufffd'), clean.length <= text.length, tidyText(tidy)]).toEqual([false, true, tidy]);
  }
});
