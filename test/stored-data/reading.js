// How the maker of a backup and its test ask a server, so that both ask the same.

const RESET_MS = 3_600_000;

async function post(url, body) {
  return (await fetch(url, { method: 'POST', body: JSON.stringify(body) })).json();
}

/** Gives a function that reads a path under `/v1`, as the guild of that device or, under `admin/`, with the API key. */
export async function readerOf({ url }, deviceId, apiKey) {
  const { accessToken } = await post(`${url}/v1/auth/device`, { deviceId });
  return async (path) => {
    const headers = { authorization: `Bearer ${path.startsWith('admin/') ? apiKey : accessToken}` };
    const response = await fetch(`${url}/v1/${path}`, { headers });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    const body = await response.json();
    if (!path.endsWith('/replay')) return body;
    // A battle's report, which is read too, sums all of its events.
    return { length: body.events.length, first: body.events.slice(0, 2), last: body.events.slice(-2) };
  };
}

export async function readAll(read, paths) {
  const answers = {};
  for (const path of paths) answers[path] = await read(path);
  return answers;
}

/** Lets the week end, and gives what has come of all that was pending. It holds nothing that depends on order or chance. */
export async function afterTheReset(server, read) {
  await server.clock.jump(RESET_MS);
  // The first call runs the guild's lazy timers, and the second the ones that their messages have set.
  for (let round = 0; round < 2; round++) {
    await read('guild');
    await server.settle();
  }
  const { wallet, debts, roster } = await read('guild');
  const letters = (await read('mail')).mail.map(({ subject, attachments }) => JSON.stringify([subject, attachments]));
  return {
    wallet,
    debts,
    away: roster.filter(({ away }) => away).length,
    mail: letters.sort(),
    vault: await read('vault'),
    events: (await read('timed-events')).events.map(({ id }) => id),
    parked: (await read('admin/queues/parked')).items,
  };
}
