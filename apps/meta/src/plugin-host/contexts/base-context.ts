import type { Context } from '#actors';
import type { NumberedPush } from '#platform';
import { DROP_SUBSCRIBERS } from '#protocol';
import { type EnvVariable, own, type TopicAudience } from '#server';
import { Draft } from '../../drafts/draft.js';
import type { Release } from '../../releases/release.js';
import type { Scope } from '../scope.js';
import { checked } from '../state-slice.js';
import { busAudience } from './audience.js';

/** The kernel's reader or draft that a plugin's context wraps. */
export interface Source {
  readonly now: number;
  readonly release: Release;
  readonly context?: Context;
}

/** The synchronous part of every plugin context. `#server` documents each member. */
export class BaseContext<From extends Source> {
  constructor(
    protected readonly scope: Scope,
    protected readonly source: From,
  ) {}

  get now() {
    return this.source.now;
  }

  get content() {
    return this.scope.scopes.content(this.source.release);
  }

  get log() {
    return this.scope.log;
  }

  get textFilter() {
    return this.scope.kernel.game.textFilter(this.source.release.pack.settings.wordFilter);
  }

  get database() {
    return this.scope.kernel.database;
  }

  get operator(): string | undefined {
    const call = this.source.context?.call;
    return call && this.scope.scopes.operatorOps.has(call.op) ? call.by : undefined;
  }

  get isTestServer() {
    return this.scope.kernel.isTestServer;
  }

  inject(token: unknown) {
    return this.scope.kernel.inject(token);
  }

  env(variable: EnvVariable) {
    const { env } = this.scope.kernel;
    if (!env.has(variable)) throw new Error(`${variable.name} is not in the "env" of "${this.scope.plugin.name}".`);
    return env.get(variable);
  }

  hasPlugin(name: string) {
    return this.scope.kernel.game.has(name);
  }

  notify(to: Iterable<string> | 'everyone' | TopicAudience, event: string, data: unknown): void {
    const { topics, except } = busAudience(this.scope.plugin, to);
    const notice = { event, data: this.declared('pushes', event, data), ...(except && { except }) };
    this.publish(topics, notice);
  }

  dropSubscribers(topic: string, guildIds: readonly string[]): void {
    this.publish(busAudience(this.scope.plugin, { topic }).topics, { event: DROP_SUBSCRIBERS, data: guildIds });
  }

  private publish(topics: string[], notice: Omit<NumberedPush, 'seq'>): void {
    const send = () => this.scope.kernel.bus.notify(topics, notice);
    if (this.source instanceof Draft) this.source.afterCommit(send);
    else send();
  }

  /** Checks an event or a push against the plugin's contract. */
  protected declared(part: 'events' | 'pushes', name: string, data: unknown): unknown {
    const schema = own(this.scope.plugin.contract[part], name);
    if (!schema) throw new Error(`"${name}" is not among the ${part} of the contract "${this.scope.plugin.name}".`);
    return checked(schema, data, `The data of "${name}"`);
  }
}
