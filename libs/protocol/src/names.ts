// The characters that the name of a guild, an alliance or a world may hold. Clients can check a name with this too.
import { z } from 'zod';
import { text } from './values.js';

/** UTS #39 allows this many on one letter. */
const MOST_MARKS = 4;

/** The places where a character that draws nothing changes how its neighbours are drawn. */
const NEEDED_INVISIBLES = new RegExp(
  [
    // The emoji or the text form of a symbol, and a keycap.
    String.raw`(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]|(?<=[\d#*])\uFE0F(?=\u20E3)`,
    // Emoji that are joined into one.
    String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic})`,
    // The flag of a region, such as Scotland.
    String.raw`(?<=\u{1F3F4})[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{3,6}\u{E007F}`,
    // Persian and the scripts of India part and join their letters.
    String.raw`(?<=[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]\p{M}*)[\u200C\u200D]`,
    // The variant of a Chinese character or of a Mongolian letter.
    String.raw`(?<=\p{sc=Han})[\uFE00-\uFE0D\u{E0100}-\u{E01EF}]|(?<=\p{sc=Mongolian})[\u180B-\u180F]`,
  ].join('|'),
  'gu',
);

/** The last three are blank or a box in most fonts, though Unicode counts them as symbols. */
const UNSHOWN = /[\p{Cc}\p{Cf}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{NChar}\u2800\u{1D159}\uFFFC]/u;
const STRAY_MARK = /(?:^|\s)\p{M}/u;
const HEAPED_MARKS = new RegExp(String.raw`[\p{Mn}\p{Me}]{${MOST_MARKS + 1}}|(\p{Mn})\1`, 'u');

function faultIn(name: string): string | undefined {
  const shown = name.replaceAll(NEEDED_INVISIBLES, '');
  const hidden = UNSHOWN.exec(shown)?.[0].codePointAt(0);
  if (hidden !== undefined)
    return `must not hold the invisible character U+${hidden.toString(16).toUpperCase().padStart(4, '0')}`;
  if (STRAY_MARK.test(shown)) return 'must not hold an accent without a letter';
  if (HEAPED_MARKS.test(shown.normalize('NFD')))
    return `must not put more than ${MOST_MARKS} accents on a letter, or one accent twice`;
  return undefined;
}

/** A name by which all players know something, in any script. Spaces around it are dropped. */
export const publicName = (min: number, max: number) =>
  z
    .string()
    .trim()
    .check(...text(min, max).def.checks!)
    .superRefine((name, context) => {
      // The checks above go on after a fault, and the patterns are not for text of any length.
      const message = context.issues.length === 0 && faultIn(name);
      if (message) context.addIssue({ code: 'custom', message });
    });
