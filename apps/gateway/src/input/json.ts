import { LIMITS, Problem } from '#protocol';

const utf8 = new TextDecoder('utf-8', { fatal: true });

const [QUOTE, BACKSLASH, COLON, COMMA] = [0x22, 0x5c, 0x3a, 0x2c];
/** `[` and `]` differ from `{` and `}` by one bit, so setting it makes one comparison serve for both. */
const [OPEN, CLOSE, BRACE_BIT] = [0x7b, 0x7d, 0x20];
const LONGEST_ESCAPE = '\\u0000'.length;

export interface Json {
  readonly text: string;
  readonly value: unknown;
}

/** Refuses deep nesting before it parses, since that is what costs a parser most. */
export function parseJson(bytes: Uint8Array, envelopeDepth = 0): Json {
  try {
    const text = utf8.decode(bytes);
    requirePlain(text, envelopeDepth);
    return { text, value: JSON.parse(text) };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem('malformed_request', `This is not JSON in UTF-8: ${(error as Error).message}`.toWellFormed());
  }
}

/** Refuses JSON that nests too deeply or holds a NUL. It reads the text, since a repeated key hides its first value. */
function requirePlain(text: string, envelopeDepth: number): void {
  let depth = -envelopeDepth;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      quoted = !quoted;
    } else if (quoted) {
      if (code === BACKSLASH && text.startsWith('u0000', ++at)) {
        throw new Problem('invalid_input', 'Text must not hold a NUL character.');
      }
    } else if ((code | BRACE_BIT) === CLOSE) {
      depth--;
    } else if ((code | BRACE_BIT) === OPEN && ++depth > LIMITS.nesting) {
      throw new Problem('too_deeply_nested', `JSON may nest ${LIMITS.nesting} levels at most.`);
    }
  }
}

/**
 * The source text of an object's member, found in one pass that builds nothing. Of several with that name it gives the
 * last, as `JSON.parse` does. It may throw if the text is not JSON.
 */
export function memberText(text: string, name: string): string | undefined {
  let found: string | undefined;
  let [depth, keyStart, keyEnd, valueStart] = [0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      keyStart = at;
      while (++at < text.length && text.charCodeAt(at) !== QUOTE) if (text.charCodeAt(at) === BACKSLASH) at++;
      keyEnd = at + 1;
    } else if ((code | BRACE_BIT) === OPEN) {
      depth++;
    } else if (code === COLON && depth === 1) {
      if (spells(text.slice(keyStart, keyEnd), name)) valueStart = at + 1;
      keyEnd = 0;
    } else if (((code | BRACE_BIT) === CLOSE && --depth === 0) || (code === COMMA && depth === 1)) {
      if (valueStart > 0) found = text.slice(valueStart, at);
      valueStart = 0;
    }
  }
  return found?.trim();
}

function spells(key: string, name: string): boolean {
  if (key.length > name.length * LONGEST_ESCAPE + 2) return false;
  return (key.includes('\\') ? JSON.parse(key) : key.slice(1, -1)) === name;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
