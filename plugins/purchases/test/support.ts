import { rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { starterWith } from '../../../test/support/operator.js';
import { temporaryFolder } from '../../../test/support/server.js';
import { appStore } from '../../../bench/src/stand-ins/app-store.js';
import { startGooglePlay } from '../../../bench/src/stand-ins/google-play.js';

export const GEM_POUCH =
  '- { id: gem-pouch, name: Gem pouch, appleId: com.example.gems, googleId: gems, rewards: { gems: 500 } }';

/** Both stores, and the starter pack with more files. All of it lasts as long as the test file. */
export async function storesWith(files, now?) {
  const [dir, content] = [temporaryFolder(), starterWith(files)];
  const [apple, google] = [appStore(dir), await startGooglePlay(dir, now)];
  afterAll(() => {
    google.close();
    for (const folder of [dir, content]) rmSync(folder, { recursive: true });
  });
  const env = { GUILDHALL_APPLE: JSON.stringify(apple.settings), GUILDHALL_GOOGLE: JSON.stringify(google.settings) };
  return { dir, content, apple, google, env };
}
