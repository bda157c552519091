import { randomUUID } from 'node:crypto';
import { isProblem } from '#client';
import { type Ask, operatorClient } from '#client/operator';
import { until } from './until.js';

const isUnavailable = (error: unknown) => isProblem(error) && error.status === 503;

/** Asks any operation with one token, and repeats it under the same key while the cluster is unavailable. */
export const patientClient =
  (url: string, token?: string): Ask =>
  async (operation, input, idempotencyKey = randomUUID()) => {
    const { answer } = await until(operation.name, async () => {
      const answer = operatorClient(url, token)(operation, input, idempotencyKey);
      await answer.catch((error: unknown) => isUnavailable(error) && Promise.reject(error));
      return { answer };
    });
    return answer;
  };
