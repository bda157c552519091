import { visit } from 'jsonc-parser';
import { readDataFile, readText } from '../files/data-file.js';
import { locate } from '../files/locate.js';
import { byPlace, ContentError, throwUnreadable, refusal } from '../files/problems.js';
import { isRecord } from '../plain-values.js';
import { parseWith, type Fault } from '../lint/parse.js';
import { indexPack } from '../lint/index-pack.js';
import { GameData } from './game-data.js';
import { compileMapping } from './mapping/mapping.js';
import { mappingFile } from './mapping/schema.js';
import { Names } from './names.js';

const MAX_BYTES = 64_000_000;
const MAX_NESTING = 200;

function parseGameData(file: string, text: string) {
  let depth = 0;
  const at = (line: number, column: number, message: string) =>
    new ContentError([{ file, line: line + 1, column: column + 1, message }]);
  const enter = (_offset: number, _length: number, line: number, column: number) => {
    if (++depth > MAX_NESTING) throw at(line, column, `Lists and maps may nest ${MAX_NESTING} deep at most.`);
  };
  const leave = () => depth--;
  const onError = (_code: number, _offset: number, _length: number, line: number, column: number) => {
    throw at(line, column, "This is not valid JSON. Save or publish the game data in Charon's JSON format.");
  };
  visit(
    text,
    { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
    { disallowComments: true },
  );
  const root: unknown = JSON.parse(text);
  if (isRecord(root) && isRecord(root.Collections)) return root.Collections;
  throw refusal(file, 'This is not Charon game data: it has no "Collections".');
}

export const readGameData = async (file: string): Promise<GameData> =>
  new GameData(parseGameData(file, await readText(file, MAX_BYTES).catch(throwUnreadable(file))));

/** Reads a mapping file and checks it against the game data. A `ContentError` holds all of its problems. */
export async function readMapping(file: string, data: GameData) {
  const written = await readDataFile(file).catch(throwUnreadable(file));
  if (written.problems.length > 0) throw new ContentError(written.problems);
  const [document, another] = written.documents;
  if (!document || another) throw refusal(file, 'A mapping file is one document, with "collections" and "names".');
  const refuse = (faults: Fault[]) =>
    new ContentError(faults.flatMap((fault) => locate(written, document, mappingFile, fault)).sort(byPlace));
  const { value, faults } = parseWith(indexPack({}), mappingFile, document.value);
  if (!value) throw refuse(faults);
  const names = new Names(data, value.names);
  const mapping = compileMapping(data, names, value);
  if (mapping.faults.length > 0) throw refuse(mapping.faults);
  return { names, mapping };
}
