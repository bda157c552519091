import { readPack as readPackAs } from '#content';
import { STANDARD_FORMAT } from '#plugins/pack-format';

export { STANDARD_FORMAT };

/** The starter pack holds content of the standard plugins, which the libraries alone do not know. */
export const readPack = (directory, format = {}) => readPackAs(directory, { ...STANDARD_FORMAT, ...format });
