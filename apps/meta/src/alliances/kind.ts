import type { ActorKind } from '#actors';
import type { PushBus } from '#platform';
import { api, Problem } from '#protocol';
import type { Database } from '#store';
import type { Releases } from '../releases/releases.js';
import { wire } from '../rules/handlers.js';
import { admission } from './admission.js';
import { chat } from './chat.js';
import { departure } from './departure.js';
import { Draft } from './draft.js';
import { overview } from './overview.js';
import { roles } from './roles.js';
import { ALLIANCE, type AllianceState, loadAlliance } from './state.js';
import { treasury } from './treasury.js';

export function allianceKind(database: Database, releases: Releases, bus: PushBus): ActorKind<AllianceState> {
  const features = [
    overview(database, bus),
    admission(database, bus),
    departure,
    roles,
    treasury(database),
    chat(database, bus),
  ];
  return {
    name: ALLIANCE,
    load: (id) => loadAlliance(database, id),
    admit({ document }, { id, op }) {
      // A repeat of the last member's leaving must still get its first answer.
      if (document.version === 0 || (document.leaderId === null && op !== api.leaveAlliance.name))
        throw new Problem('not_found', `There is no alliance ${id}.`);
    },
    ...wire(Draft, releases, features.flat()),
  };
}
