/** Rises whenever the same release, input and seed could give another hash. */
export const ENGINE_VERSION = 3;
