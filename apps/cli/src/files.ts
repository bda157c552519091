import { readFileSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

/** Whatever goes wrong is told after the file's name, without the system's codes. */
export function about<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Error(`${file}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`, { cause: error });
  }
}

export const readWith = <T>(file: string, read: (text: string) => T): T =>
  about(file, () => read(readFileSync(file, 'utf8')));

export const writeText = (file: string, text: string, flag = 'w'): void =>
  about(file, () => writeFileSync(file, text, { flag }));
