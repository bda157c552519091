const digits = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const brief = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const clock = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

export const number = (value: number) => digits.format(value);
export const compact = (value: number) => brief.format(value);
export const signed = (value: number) => `${value > 0 ? '+' : ''}${number(value)}`;
export const percent = (share: number) => `${number(share * 100)}%`;
export const time = (iso: string | number) => clock.format(new Date(iso));
export const short = (hash: string) => hash.slice(0, 8);

/** What a `datetime-local` field holds, as the API takes it. */
export const isoTimeOf = (local: string | undefined) => (local ? new Date(local).toISOString() : undefined);

/** A field's or an event's name as words: `expiresAt` gives "Expires at", and `battle.reward` "Battle reward". */
export const words = (name: string) =>
  name
    .replaceAll(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replaceAll(/[._-]/g, ' ')
    .replace(/^./, (letter) => letter.toUpperCase());

/** Times as the API writes them. */
export const ISO_TIMES = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z/g;

export const withLocalTimes = (text: string) =>
  text.replaceAll(ISO_TIMES, (iso) => (Date.parse(iso) ? time(iso) : iso));
