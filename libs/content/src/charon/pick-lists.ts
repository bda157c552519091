import { Unconvertible } from './unconvertible.js';

const isBit = (number: bigint) => number >= 0n && (number & (number - 1n)) === 0n;

/**
 * The names that the value of a pick list stands for, without "None". A number is one name, by the file's own numbering.
 * It is a mask only in a multi-pick list whose numbers are all bits, since some files count such a list 1, 2, 3.
 */
export function namesPicked(field: string, value: unknown, specification: unknown, isMulti: boolean): string[] {
  const isInteger = (text: string) => /^-?\d+$/.test(text);
  const options = [...new URLSearchParams(typeof specification === 'string' ? specification : '')]
    .filter(([key, number]) => key.startsWith('pick.') && isInteger(number))
    .map(([key, number]) => ({ name: key.slice(5), number: BigInt(number) }));

  function namesOf(picked: bigint): string[] {
    const names = options.filter(({ number }) => number === picked).map(({ name }) => name);
    if (names.length > 1) {
      throw new Unconvertible(
        `${field} is ${picked}, which is ambiguous: ${names.join(' and ')} share it. Renumber one, or write the name.`,
      );
    }
    const bits = options.filter(({ number }) => (number & picked) !== 0n);
    const isMask = isMulti && options.every(({ number }) => isBit(number));
    if (isMask && bits.reduce((sum, { number }) => sum + number, 0n) === picked) return bits.map(({ name }) => name);
    if (names.length > 0) return names;
    throw new Unconvertible(`${field} is ${picked}, and the file's schema gives that number no name.`);
  }

  return [value ?? []]
    .flat()
    .flatMap((item) => String(item as string).split(/[,|]/))
    .flatMap((word) => (isInteger(word.trim()) ? namesOf(BigInt(word)) : word.trim()))
    .filter((name) => !/^(none)?$/i.test(name));
}
