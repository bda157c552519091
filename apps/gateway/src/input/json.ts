import { LIMITS, Problem } from '#protocol';

const utf8 = new TextDecoder('utf-8', { fatal: true });

const [QUOTE, BACKSLASH, COLON, COMMA] = [0x22, 0x5c, 0x3a, 0x2c];
/** `[` and `]` differ from `{` and `}` by one bit, so setting it makes one comparison serve for both. */
const [OPEN, CLOSE, BRACE_BIT] = [0x7b, 0x7d, 0x20];
const NUL = '\\u0000';
const LONGEST_ESCAPE = NUL.length;

export interface Json {
  readonly text: string;
  readonly value: unknown;
}

/** Refuses deep nesting before it parses, since that is what costs a parser most. */
export function parseJson(bytes: Uint8Array, envelopeDepth = 0): Json {
  try {
    const text = utf8.decode(bytes);
    refuseDeepNesting(text, envelopeDepth);
    refuseNul(text);
    return { text, value: JSON.parse(text) };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem('malformed_request', `This is not JSON in UTF-8: ${(error as Error).message}`.toWellFormed());
  }
}

/** The index of the quote that closes the string which opens at `start`, or the text's length if none does. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at > 0; at = text.indexOf('"', at + 1)) {
    if (!isEscaped(text, at)) return at;
  }
  return text.length;
}

function isEscaped(text: string, at: number): boolean {
  let backslashes = 0;
  while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
  return backslashes % 2 === 1;
}

/** It reads the text and not the value, since a repeated key hides its first value. */
function refuseNul(text: string): void {
  for (let at = text.indexOf(NUL); at >= 0; at = text.indexOf(NUL, at + 1)) {
    if (!isEscaped(text, at)) throw new Problem('invalid_input', 'Text must not hold a NUL character.');
  }
}

function refuseDeepNesting(text: string, envelopeDepth: number): void {
  for (let at = 0, depth = -envelopeDepth; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = endOfString(text, at);
    } else if ((code | BRACE_BIT) === CLOSE) {
      depth--;
    } else if ((code | BRACE_BIT) === OPEN && ++depth > LIMITS.nesting) {
      throw new Problem('too_deeply_nested', `JSON may nest ${LIMITS.nesting} levels at most.`);
    }
  }
}

/**
 * The source text of an object's member, found in one pass that builds nothing. Of several with that name, `JSON.parse`
 * takes the last. It may throw if the text is not JSON.
 */
export function memberText(text: string, name: string, which: 'first' | 'last' = 'last'): string | undefined {
  let found: string | undefined;
  let [depth, keyStart, keyEnd, valueStart] = [0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      keyStart = at;
      at = endOfString(text, at);
      keyEnd = at + 1;
    } else if ((code | BRACE_BIT) === OPEN) {
      depth++;
    } else if (code === COLON && depth === 1) {
      if (isKeyFor(text.slice(keyStart, keyEnd), name)) valueStart = at + 1;
      keyEnd = 0;
    } else if (((code | BRACE_BIT) === CLOSE && --depth === 0) || (code === COMMA && depth === 1)) {
      if (valueStart > 0) found = text.slice(valueStart, at);
      if (valueStart > 0 && which === 'first') break;
      valueStart = 0;
    }
  }
  return found?.trim();
}

function isKeyFor(key: string, name: string): boolean {
  if (key.length > name.length * LONGEST_ESCAPE + 2) return false;
  return (key.includes('\\') ? JSON.parse(key) : key.slice(1, -1)) === name;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
