import { createInterface } from 'node:readline';
import { BattleError, historyOf, type LiveBattle, type LiveCommand, type LiveEvent } from '#sim';
import { HELP, numberOf, parseCommand } from './parse.js';
import { setUp, type PlayOptions } from './setup.js';
import { labelOf, showActions, showEvent, showView } from './show.js';

type Move = LiveCommand | 'auto';

/** A battle and the player's moves in it, which are all that it takes to fight it again. */
class Session {
  private live!: LiveBattle;
  private moves: Move[] = [];
  private readonly cursors = { a: 0, b: 0 };
  private readonly labels = new Map<number, string>();

  constructor(private readonly options: PlayOptions) {}

  private get side() {
    return (this.options.both && this.live.activeSide) || 'a';
  }

  get state() {
    return { view: this.live.view(this.side), events: this.live.eventsSince(this.side).events };
  }

  /** Opens the battle anew, and repeats some moves for as long as the rules still allow them. */
  async replay(moves: Move[]): Promise<string> {
    this.live = await setUp(this.options);
    this.moves = [];
    let warning = '';
    try {
      this.letAiPlay();
      for (const move of moves) this.make(move);
    } catch (error) {
      if (!(error instanceof BattleError && error.check)) throw error;
      warning = `Stopped before command ${this.moves.length + 1}: ${error.message}\n`;
    }
    for (const side of ['a', 'b'] as const) this.cursors[side] = moves.length > 0 ? this.live.view(side).cursor : 0;
    return warning + this.news();
  }

  async answer(verb: string, words: string[]): Promise<string> {
    const { live, side } = this;
    if (verb === 'help') return HELP;
    if (verb === 'look') return showView(live.view(side));
    if (verb === 'undo' || verb === 'refresh')
      return this.replay(this.moves.slice(0, verb === 'undo' ? -1 : undefined));
    if (verb === 'history') return this.tell(historyOf(this.state.events, numberOf(words[0]))) || 'Nothing so far.';
    if (verb === 'actions') {
      const actions = live.legalActions(side).filter(({ unit }) => words.length === 0 || unit === numberOf(words[0]));
      return showActions(actions, this.nameOf);
    }
    this.make(verb === 'auto' ? verb : parseCommand(verb, words));
    return this.news();
  }

  private make(move: Move): void {
    if (move === 'auto') this.live.playAiTurn();
    else this.live.apply(this.side, move);
    this.moves.push(move);
    this.letAiPlay();
  }

  private letAiPlay(): void {
    if (!this.options.both && this.live.activeSide === 'b') this.live.playAiTurn();
  }

  private readonly nameOf = (unit: number) => this.labels.get(unit) ?? (unit < 0 ? 'something unseen' : `o${unit}`);

  private tell(events: LiveEvent[]): string {
    return events.flatMap((event) => showEvent(event, this.nameOf) ?? []).join('\n');
  }

  private news(): string {
    const { live, side } = this;
    const view = live.view(side);
    for (const unit of view.units) this.labels.set(unit.unit, unit.guildmasterId ?? labelOf(unit));
    const { events, cursor } = live.eventsSince(side, this.cursors[side]);
    this.cursors[side] = cursor;
    return `${this.tell(events)}\n\n${showView(view)}`.replace(/^\n+/, '');
  }
}

export async function play(options: PlayOptions): Promise<void> {
  const session = new Session(options);
  const refusals: { line: string; check: string | null; message: string }[] = [];
  const say = (text: string) => options.json || console.log(text);
  say(`${await session.replay([])}\nType "actions" for what you can do, or "help".`);
  const lines = createInterface({
    input: process.stdin,
    output: options.json || !process.stdin.isTTY ? undefined : process.stdout,
  });
  lines.prompt();
  for await (const line of lines) {
    const [word = '', ...words] = line.trim().split(/[\s,]+/);
    const verb = word.toLowerCase();
    if (verb === 'quit') break;
    try {
      if (verb !== '' && !verb.startsWith('#')) say(await session.answer(verb, words));
    } catch (error) {
      const { message } = error as Error;
      const check = (error instanceof BattleError && error.check) || null;
      refusals.push({ line, check, message });
      say(check ? `Refused by the ${check} check: ${message}` : message);
    }
    if (process.stdin.isTTY) lines.prompt();
  }
  lines.close();
  if (options.json) console.log(JSON.stringify({ ...session.state, refusals }));
}
