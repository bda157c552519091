// `#client/routes` in Node. For browsers, the build writes this list out as data, so that their bundles hold no schemas.
import { standardContracts } from '#plugins/contracts';
import { api } from '#protocol';
import { type Route, routesOf } from './route.js';

export const standardRoutes: readonly Route[] = [{ operations: api }, ...standardContracts].flatMap(routesOf);
