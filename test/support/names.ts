import { randomInt } from 'node:crypto';

/** Of digits, since the word filter now and then reads a rude word in random letters. */
export const uniqueName = () => `No ${randomInt(2 ** 47)}`;
