import { LIMITS, Problem } from '#protocol';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export interface Json {
  readonly text: string;
  readonly value: unknown;
}

export function parseJson(bytes: Uint8Array): Json {
  try {
    const text = utf8.decode(bytes);
    return { text, value: JSON.parse(text) };
  } catch (error) {
    throw new Problem('malformed_request', `This is not JSON in UTF-8: ${(error as Error).message}`.toWellFormed());
  }
}

const [QUOTE, BACKSLASH, OPEN, CLOSE, CASE_BIT] = [0x22, 0x5c, 0x7b, 0x7d, 0x20];

/** Refuses valid JSON that nests too deeply or holds a NUL. It reads the text, since a repeated key hides its first value. */
export function requirePlain(text: string, envelopeDepth = 0): void {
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
    } else if ((code | CASE_BIT) === CLOSE) {
      depth--;
    } else if ((code | CASE_BIT) === OPEN && ++depth > LIMITS.nesting) {
      throw new Problem('too_deeply_nested', `JSON may nest ${LIMITS.nesting} levels at most.`);
    }
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
