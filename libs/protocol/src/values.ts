import { z } from 'zod';
import { LIMITS } from './limits.js';

/** The one schema for text from outside: it refuses what PostgreSQL cannot store. */
export const text = (min: number, max: number) =>
  z
    .string()
    .min(min)
    .max(max)
    .refine((value) => !value.includes('\0'), 'must not hold a NUL character')
    .refine((value) => value.isWellFormed(), 'must not hold half of a surrogate pair');

export const contentId = text(1, 128);
export const uuid = z.uuid().toLowerCase();
export const timestamp = z.iso.datetime();
export const amounts = z.record(z.string(), z.int());
export const idempotencyKey = text(1, LIMITS.idempotencyKeyLength);
export const pageSize = z.int().min(1).max(LIMITS.pageSize).default(50);

/** A JSON object on the wire. Inside the server it stays the text that was sent, so no digit or key moves. */
export const verbatimObject = z.string().startsWith('{', 'must be a JSON object').meta({ verbatim: true });
