import type { JsonSchema } from '../../reference/json-schema.js';
import { yamlSyntax, type SourceError } from '../syntax.js';
import { resolveDocuments, type Written } from '../values.js';
import { allows, isFreeForm, normalizeName, type Column } from './columns.js';
import type { ReadNumber } from './numbers.js';

const LIST_SEPARATOR = /[,;|\n]/;
export const SPREADSHEET_ERROR = /^#(?:(?:NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC|ERROR)!|NAME\?|N\/A)$/;
const BOOLEANS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

class CellError extends Error {}

/** The field decides what a cell holds, so a name such as `007` or `TRUE` stays text. */
function scalarOf(text: string, forms: JsonSchema[], readNumber: ReadNumber): unknown {
  // No field says what free data holds, so only what is plainly a number or a boolean is taken for one.
  if (isFreeForm(forms) && /^(0\d|yes$|no$)/i.test(text)) return text;
  if (allows(forms, 'number', 'integer')) {
    const number = readNumber(text);
    if (typeof number === 'string') throw new CellError(number);
    if (number !== undefined) return number;
  }
  if (allows(forms, 'boolean')) {
    const truth = text === '1' || text === '0' ? text === '1' : BOOLEANS.get(text.toLowerCase());
    if (truth !== undefined) return truth;
  }
  const choices = forms.flatMap((form) => form.enum ?? form.const);
  return choices.find((choice) => typeof choice === 'string' && normalizeName(choice) === normalizeName(text)) ?? text;
}

function yamlOf(text: string): Pick<Written, 'value' | 'size' | 'depth'> {
  const { roots, syntaxError } = yamlSyntax(text);
  const errors = syntaxError ? [syntaxError] : [];
  const [document, another] = resolveDocuments(roots, errors);
  if (errors[0] || !document || another) throw new CellError(errors[0]?.message ?? 'A cell holds one value.');
  return { value: document.value, size: document.size, depth: document.depth };
}

function valueOf(text: string, { forms, itemForms }: Column, readNumber: ReadNumber) {
  if (SPREADSHEET_ERROR.test(text)) throw new CellError(`The spreadsheet could not work this cell out: ${text}.`);
  if (/^[[{]/.test(text) && allows(forms, 'array', 'object')) return yamlOf(text);
  if (itemForms.length === 0 || allows(forms, 'string')) return { value: scalarOf(text, forms, readNumber) };
  // The short form of an item with fields may hold separators of its own, between braces.
  const items = (text.includes('{') ? [text] : text.split(LIST_SEPARATOR)).map((item) => item.trim());
  return { value: items.filter(Boolean).map((item) => scalarOf(item, itemForms, readNumber)) };
}

/** Reads a cell that is not empty. */
export function readCell(
  text: string,
  offset: number,
  column: Column,
  readNumber: ReadNumber,
  errors: SourceError[],
): Written {
  const place = { offset, size: 1 + text.length, depth: 0 };
  try {
    return { ...place, ...valueOf(text, column, readNumber) };
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    errors.push({ offset, message: error.message });
    return { ...place, value: null, isRefused: true };
  }
}
