import { type Node, parseTree } from 'jsonc-parser';
import { LIMITS, type Operation, Problem, requestId, socketRequest } from '#protocol';
import { isObject, type Json, requirePlain } from '../input/json.js';
import { validate } from '../input/validate.js';

/** A frame and its `data` lie around what REST would send as the body. */
const ENVELOPE_DEPTH = 2;
const ENVELOPE_BYTES = 2048;

export type RequestId = string | number | null;

/** Null if the frame has none that can be used. */
export const idOf = ({ value }: Json): RequestId =>
  isObject(value) ? (requestId.safeParse(value.id).data ?? null) : null;

const tooLarge = () => new Problem('too_large', `A request has ${LIMITS.bodyBytes} bytes at most.`);

export function readRequest({ text, value }: Json, bytes: number) {
  if (bytes > LIMITS.bodyBytes + ENVELOPE_BYTES) throw tooLarge();
  requirePlain(text, ENVELOPE_DEPTH);
  return validate(socketRequest, value);
}

/** The last of that name, as in `JSON.parse`. */
const member = (object: Node | undefined, name: string) =>
  object?.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];

/** An operation's input, with its verbatim field as the text that was sent. */
export function inputOf({ verbatim }: Operation, { text }: Json, data: Record<string, unknown>): unknown {
  if (!verbatim?.input) return data;
  const node = member(member(parseTree(text), 'data'), verbatim.input);
  const source = node && text.slice(node.offset, node.offset + node.length);
  if (source && Buffer.byteLength(source) > LIMITS.bodyBytes) throw tooLarge();
  return { ...data, [verbatim.input]: source };
}

export function replyFrame(id: RequestId, data: unknown, operation?: Operation): string {
  const field = operation?.verbatim?.output;
  if (!field) return JSON.stringify({ id, data });
  const { [field]: source, ...rest } = data as Record<string, string>;
  return `${JSON.stringify({ id, data: { ...rest, [field]: 0 } }).slice(0, -'0}}'.length)}${source}}}`;
}
