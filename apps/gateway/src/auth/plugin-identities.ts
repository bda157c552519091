import type { Router } from '#actors';
import { type NewIdentity, statelessAddress } from '#platform';
import type { Operation } from '#protocol';
import { handle } from './handler.js';
import { link } from './linking.js';
import type { Auth } from './services.js';
import { signInAs } from './sign-in.js';

/** A plugin checks the proof. The identity is then signed in, or linked, as any other is. */
export const pluginIdentities = (auth: Auth, router: Router, operations: readonly Operation[]) =>
  operations.map((operation) =>
    handle(operation, async (input, key, player) => {
      const identity = await router.call<NewIdentity>({ ...statelessAddress(), op: operation.name, input }, true);
      return operation.public
        ? signInAs(auth, identity, key, JSON.stringify(input))
        : link(auth, identity, key, player);
    }),
  );
