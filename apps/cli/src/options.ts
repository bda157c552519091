import { InvalidArgumentError, Option } from 'commander';

/** Parses an option that counts something. */
export const countUpTo = (most: number) => (text: string) => {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
};

/** Parses an option that lists things, with commas between. */
export const commaList = (text: string) => text.split(',').map((item) => item.trim());

export const dataOption = () =>
  new Option('--data <dir>', 'the folder of the secrets and the private PostgreSQL').default('.guildhall');

export const configOption = () =>
  new Option('--config <file>', "the game's config (default: guildhall.config.ts, .js or .mjs, if there is one)");

export const CREDENTIALS_HELP = 'Set GUILDHALL_API_KEY to a key from the dashboard, or GUILDHALL_ADMIN_PASSWORD.';
