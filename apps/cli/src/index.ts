// How the command composes a server, for the test server to do the same.
export { loadProject, type Project, projectOf } from './config/load.js';
export { loadParts } from './serving/parts.js';
