/** Sizes are in bytes, and count every YAML alias as if it were written out. */
export const FILE_LIMITS = {
  fileSize: 1_000_000,
  packSize: 16_000_000,
  scenariosSize: 1_000_000,
  files: 20_000,
  folderDepth: 8,
  nesting: 32,
} as const;

export const megabytes = (bytes: number) => `${bytes / 1_000_000} MB`;

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** In a table, the same place as a spreadsheet names it, such as `C4`. */
  cell?: string;
  /** The place is the whole file or folder, so its line and column are not shown. */
  isWholeFile?: boolean;
}

export interface ContentProblem extends Place {
  message: string;
}

export const startOf = (file: string): Place => ({ file, line: 1, column: 1, isWholeFile: true });

export const describePlace = ({ file, line, column, cell, isWholeFile }: Place) =>
  isWholeFile ? file : `${file}:${line}:${column}${cell ? `: cell ${cell}` : ''}`;

export const byPlace = (a: Place, b: Place) =>
  a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;

const MOST_SHOWN = 100;

/** A line for each of the first problems, in the form that editors turn into links. */
export function describeProblems(problems: ContentProblem[], label = ''): string[] {
  const lines = problems.slice(0, MOST_SHOWN).map((problem) => `${describePlace(problem)}: ${label}${problem.message}`);
  return problems.length > MOST_SHOWN ? [...lines, `… and ${problems.length - MOST_SHOWN} more.`] : lines;
}

export const describeWarnings = (warnings: ContentProblem[]) => describeProblems(warnings, 'warning: ');

export class ContentError extends Error {
  override name = 'ContentError';

  constructor(
    readonly problems: ContentProblem[],
    readonly warnings: ContentProblem[] = [],
  ) {
    super(describeProblems(problems).join('\n'));
  }
}

export const refusal = (file: string, message: string) => new ContentError([{ ...startOf(file), message }]);

const REASONS = new Map([
  ['ENOENT', 'There is no such file or folder.'],
  ['ENOTDIR', 'A folder is needed here, but this is a file.'],
  ['EACCES', 'There is no permission to read this.'],
  ['EISDIR', 'A file is needed here, but this is a folder.'],
]);

/** Turns a failure to read into its problems; any other error is thrown on. */
export function readingProblems(file: string, error: unknown): ContentProblem[] {
  if (error instanceof ContentError) return error.problems;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return [{ ...startOf(file), message: REASONS.get(code) ?? message }];
}

/** For `catch`: throws a failure to read a file as a `ContentError`. */
export const throwUnreadable =
  (file: string) =>
  (error: unknown): never => {
    throw new ContentError(readingProblems(file, error));
  };
