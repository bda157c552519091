// The entry point of each thread of `gameThreads`.
import { workerData } from 'piscina';
import type { FormatLoader, ThreadData, ThreadWork } from './threads.js';

const defaultOf = async <Value>(url: string) => ((await import(url)) as { default: Value }).default;

const { module, source } = workerData as ThreadData;
const work = await defaultOf<ThreadWork<unknown, unknown>>(module);
const format = source && (await (await defaultOf<FormatLoader>(source.loader))(source.configFile));

export default (task: unknown) => work(task, format);
