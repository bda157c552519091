import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '#protocol';
import { memberText, parseJson } from '../src/input/json.js';
import { idOf, readRequest } from '../src/socket/frames.js';

test("a member's text is what a parser reads there", () => {
  const key = fc.oneof(
    fc.constantFrom('"id"', '"\\u0069d"', '"id\\\\"', '"\\"id\\":"'),
    fc.string().map((name) => JSON.stringify(name)),
  );
  const space = fc.constantFrom('', ' ', '\r\n\t');
  const value = fc.oneof(fc.json(), fc.constant('{"id": [1, {"id": "}"}]}'));
  const member = fc.tuple(space, key, space, fc.constant(':'), space, value, space).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(member), (members) => {
      const text = `{${members.join()}}`;
      const source = memberText(text, 'id');
      expect(source && JSON.parse(source)).toEqual(JSON.parse(text).id);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [LIMITS.frameBytes / 2 - 20, 'bytes at most'],
  [LIMITS.bodyBytes / 2, 'levels at most'],
])('a frame nested %i deep is refused without being parsed, and its id is still found', (depth, detail) => {
  const frame = Buffer.from(`{"data":${'['.repeat(depth)}${']'.repeat(depth)},"id":"a"}`);
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  expect(() => readRequest(frame)).toThrow(detail);
  expect(idOf(frame)).toBe('a');
  expect(parse.mock.calls).toEqual([['"a"']]);
});

test('a NUL is refused wherever it is written, and a text that only spells its escape is not', () => {
  const text = fc.string({ unit: fc.constantFrom('\0', '\\', 'u0000', '"', '[') });
  fc.assert(
    fc.property(text, text, (key, value) => {
      const parse = () => parseJson(Buffer.from(JSON.stringify({ [key]: value }))).value;
      if ((key + value).includes('\0')) expect(parse).toThrow('NUL');
      else expect(parse()).toEqual({ [key]: value });
    }),
    { seed: 1, numRuns: 300 },
  );
});
