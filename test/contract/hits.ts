import { expect, test } from 'vitest';
import { expectProblem, signIn } from '../support/client.js';
import { signInOperator } from '../support/operator.js';

async function playByHand(player) {
  const { id } = (await player.post('/v1/battles', { encounterId: 'tactics-drill', live: true })).body;
  for (const type of ['end_turn', 'auto_turn', 'end_turn', 'surrender'])
    expect((await player.post(`/v1/battles/${id}/commands`, { command: { type } })).status).toBe(200);
  return player.outcome(id);
}

export function hits(get) {
  test.for([
    ['a queued battle', (player) => player.fight()],
    ["a live battle, with its player's commands", playByHand],
  ])('a worker explains the hits of %s, to the logged hundredth', async ([, fight]) => {
    const [admin, player] = await Promise.all([signInOperator(get()), signIn(get())]);
    const { id } = await fight(player);
    const { events } = (await admin.read(`/battles/${id}/replay`)).log;
    const places = events.flatMap(({ type }, place) => (type === 'damage' ? place : []));
    const asked = [0, 0.25, 0.5, 0.75, 1].map((share) => places[Math.round(share * (places.length - 1))]);
    // They are asked at once, so that one's trace could end up in another's answer.
    const answers = await Promise.all(asked.map((place) => admin.read(`/battles/${id}/hits/${place}`)));
    expect(answers.map(({ channels }, at) => Math.round(channels[events[asked[at]].channel] * 100) / 100)).toEqual(
      asked.map((place) => events[place].amount),
    );

    const shot = events.findLastIndex(({ type, cause }) => type === 'damage' && cause === 'poachers-sling');
    const { stages } = await admin.read(`/battles/${id}/hits/${shot}`);
    expect(stages.at(-1).channels.physical).toBeCloseTo(events[shot].amount, 1);
    for (const place of [0, events.length])
      expectProblem(await admin.get(`/battles/${id}/hits/${place}`), 404, 'not_found');
  });
}
