import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ContentError } from '#content';
import { readPack } from '../../../../test/support/packs.js';

/** Writes files into a folder that lasts for the test. */
export function folderOf(files: Record<string, string | Uint8Array>): string {
  const directory = mkdtempSync(join(tmpdir(), 'guildhall-pack-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text);
  }
  return directory;
}

/** The problems of a reading, a line each, with paths relative to the folder. */
export async function linesOf(directory: string, reading: Promise<unknown> = readPack(directory)): Promise<string[]> {
  try {
    await reading;
    return [];
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return error.message.replaceAll(`${directory}/`, '').split('\n');
  }
}

export const problemsOf = (files) => linesOf(folderOf(files));
export const hashOf = async (files) => (await readPack(folderOf(files))).hash;
