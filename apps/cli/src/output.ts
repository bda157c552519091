/** Prints a command's result: one JSON value under `--json`, and text for people otherwise. */
export function print<T>(options: { json?: boolean }, result: T, describe: (result: T) => string): void {
  console.log(options.json ? JSON.stringify(result) : describe(result));
}
