import { test } from '../support/dashboard.js';
import { times } from '../support/gifts.js';
import { withTrigger } from '../support/triggers.js';

test('the overview shows trouble when the database refuses saves', async ({
  deployment,
  player,
  ui: { page, sees },
}) => {
  await deployment.query((database) =>
    withTrigger({ database }, 'saves', "NEW.key = 'refused'", "RAISE 'no' USING ERRCODE = 'check_violation'", () =>
      times(7, () => player.put('/v1/saves/refused', {})),
    ),
  );
  await page.goto('/admin');
  await sees(/^saves.put failed 7 times/, page.getByRole('alert', { name: 'Trouble' }));
});
