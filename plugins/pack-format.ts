// What a pack may hold in the standard game. Nothing here needs the server.
import { packFormatOf } from '#server/pack-format';
import { standardContracts } from './contracts.js';

export const STANDARD_FORMAT = packFormatOf(standardContracts.map((contract) => ({ contract })));
