// A day is its number since 1970, in UTC.
import { DAY_MS } from '#server';

export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
