import { serializeProblem } from '#platform';
import { LIMITS, type Operation, Problem, requestId, socketRequest } from '#protocol';
import { memberText, parseJson } from '../input/json.js';
import { validate } from '../input/validate.js';

/** A frame and its `data` lie around what REST would send as the body. */
const ENVELOPE_DEPTH = 2;
const ENVELOPE_BYTES = 2048;

export type RequestId = string | number | null;

/** Finds the id of a frame that is refused, without parsing the rest. Null if it has none that can be used. */
export function idOf(bytes: Buffer): RequestId {
  try {
    const source = memberText(bytes.toString(), 'id', 'first');
    return source && source.length < ENVELOPE_BYTES ? (requestId.safeParse(JSON.parse(source)).data ?? null) : null;
  } catch {
    return null;
  }
}

const tooLarge = () => new Problem('too_large', `A request has ${LIMITS.bodyBytes} bytes at most.`);

export function readRequest(bytes: Buffer) {
  if (bytes.length > LIMITS.bodyBytes + ENVELOPE_BYTES) throw tooLarge();
  const { text, value } = parseJson(bytes, ENVELOPE_DEPTH);
  const { id, op, data, idempotencyKey } = validate(socketRequest, value);
  return { id, op, data, idempotencyKey, text };
}

export type SocketRequest = ReturnType<typeof readRequest>;

/** An operation's input, with its verbatim field as the text that was sent. */
export function inputOf({ verbatim }: Operation, { text, data }: SocketRequest): unknown {
  if (!verbatim?.input) return data ?? {};
  const source = memberText(memberText(text, 'data') ?? '', verbatim.input);
  if (source && Buffer.byteLength(source) > LIMITS.bodyBytes) throw tooLarge();
  return { ...data, [verbatim.input]: source };
}

export function replyFrame(id: RequestId, data: unknown, operation?: Operation): string {
  const field = operation?.verbatim?.output;
  if (!field) return JSON.stringify({ id, data });
  const { [field]: source, ...rest } = data as Record<string, string>;
  return `${JSON.stringify({ id, data: { ...rest, [field]: 0 } }).slice(0, -'0}}'.length)}${source}}}`;
}

export const refusalFrame = (id: RequestId, problem: Problem): string =>
  `{"id":${JSON.stringify(id)},"error":${serializeProblem(problem).json}}`;
