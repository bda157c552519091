import { definePlugin } from '#server';
import { purchasesContract } from './contract/index.js';

export const purchases = definePlugin(purchasesContract, {});
