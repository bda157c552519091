import { printParseErrorCode, visit as visitJson } from 'jsonc-parser';
import { Composer, Lexer, Parser, type CST, type ParsedNode } from 'yaml';
import { FILE_LIMITS } from './problems.js';

/** A fault at an offset into a file's text. */
export interface SourceError {
  offset: number;
  message: string;
}

/** A file's documents, as far as they could be made out, and its first syntax error, since the rest mostly follow from it. */
export interface Syntax {
  roots: ParsedNode[];
  syntaxError?: SourceError;
}

export const TOO_DEEP = `Lists and maps may nest ${FILE_LIMITS.nesting} deep at most.`;
export const STRAY_TAG = 'YAML reads a leading "!" as a tag. Put the value in quotes.';

/** Causes that a parser does not name, by what the line of its error looks like. */
const CAUSES: [RegExp, string][] = [
  [/^\s*```/, 'Take out the ``` lines.'],
  [/:\u00A0|^[ -]*\u00A0/, 'This line has a no-break space where a plain space is needed.'],
  [/^[^"'#:]*：|[“”]\s*:/, 'This line has a typographic colon or quote where a plain one is needed.'],
];
const YAML_CAUSES: typeof CAUSES = [
  ...CAUSES,
  [/^ *\t/, 'Indent with spaces, not tabs.'],
  [/: +!/, STRAY_TAG],
  [/\{.* \? .* : /, 'Put quotes around a formula that holds ": ".'],
  [/^[^{]*: .*: /, 'Put quotes around a value that holds ": ".'],
  [/^/, 'Check the indentation, brackets and quotes around this line.'],
];

function causeAt(text: string, offset: number, causes: typeof CAUSES): string {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  const [line = ''] = text.slice(start, start + 200).split('\n');
  return causes.find(([pattern]) => pattern.test(line))?.[1] ?? '';
}

function compose(tokens: CST.Token[], length: number) {
  // The library makes an Error of every stray character, and their stack traces would cost most of the time.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    // Its own check of keys takes quadratic time.
    return [...new Composer({ schema: 'core', merge: false, uniqueKeys: false }).compose(tokens, true, length)];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export function yamlSyntax(text: string): Syntax {
  // The parser is fed by hand so that deep nesting is refused before anything recurses into it.
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > FILE_LIMITS.nesting + 2)
      return { roots: [], syntaxError: { offset: parser.offset - 1, message: TOO_DEEP } };
  }
  tokens.push(...parser.end());

  const documents = compose(tokens, text.length);
  const roots = documents.flatMap(({ contents }) => contents ?? []);
  const [error] = documents.flatMap((document) => document.errors);
  if (!error) return { roots };
  const [offset] = error.pos;
  const message = `${error.message}. ${causeAt(text, offset, YAML_CAUSES)}`;
  return { roots, syntaxError: { offset, message: `Invalid YAML: ${message}` } };
}

/** JSON is YAML once its comments are blanked out, but its errors are told in its own terms. */
export function jsonSyntax(text: string): Syntax {
  const parts: string[] = [];
  let end = 0;
  let depth = 0;
  let syntaxError: SourceError | undefined;
  const enter = (offset: number) => {
    if (++depth > FILE_LIMITS.nesting) throw new RangeError(TOO_DEEP, { cause: offset });
  };
  const leave = () => depth--;
  try {
    visitJson(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onComment(offset, length) {
          parts.push(text.slice(end, offset), ' '.repeat(length));
          end = offset + length;
        },
        onError(code, offset, length) {
          if (syntaxError) return;
          const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
          const found = length > 0 ? ` at ${text.slice(offset, offset + Math.min(length, 40))}` : '';
          syntaxError = {
            offset,
            message: `Invalid JSON: ${words.toLowerCase()}${found}. ${causeAt(text, offset, CAUSES)}`.trim(),
          };
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { roots: [], syntaxError: { offset: Number(error.cause), message: error.message } };
  }
  const syntax = yamlSyntax([...parts, text.slice(end)].join('').replaceAll('\t', ' '));
  return { roots: syntax.roots, syntaxError: syntaxError ?? syntax.syntaxError };
}
