import { GUILD } from '#platform';
import type { Pushes } from '#protocol';
import { withEntry } from '../rules/collections.js';
import { BaseDraft } from '../rules/draft.js';
import * as rules from '../rules/handlers.js';
import {
  type AllianceDocument,
  type AllianceState,
  type Member,
  type Request,
  writeAlliance,
  writeMember,
  writeRequest,
} from './state.js';

/** The message that tells a guild what has become of its place. */
export const MEMBERSHIP_CHANGED = 'alliance.changed';

export class Draft extends BaseDraft<AllianceState> {
  /** Without a member, removes the guild. */
  setMember(guildId: string, member?: Member): void {
    const members = withEntry(this.state.members, guildId, member);
    this.remember({ members });
    this.update({ memberCount: members.size });
    this.writes.push(writeMember({ allianceId: this.id, guildId, ...member }));
  }

  /** Without a kind, removes the request. */
  setRequest(guildId: string, kind?: Request['kind']): void {
    const request = kind && { kind, at: new Date(this.now) };
    this.remember({ requests: withEntry(this.state.requests, guildId, request) });
    this.writes.push(writeRequest({ guildId, ...request }));
  }

  inform(guildId: string, status: Pushes['alliance.changed']['status']): void {
    this.tell({ kind: GUILD, id: guildId }, MEMBERSHIP_CHANGED, { allianceId: this.id, status });
  }

  protected store(document: AllianceDocument) {
    return writeAlliance(this.id, document);
  }
}

export type Handler = rules.Handler<AllianceState, Draft>;
export type Seen = rules.Seen<AllianceState>;

export const { read, command, informed, internal } = rules.handlersFor<AllianceState, Draft>();
