// The config of the `plugins` benchmark: the standard game, and a plugin whose command pays and changes its state.
import { defineContract, z } from '#contract';
import { defineConfig, definePlugin, standardPlugins } from '#plugins';

const tally = z.object({ tossed: z.int().default(0) });

const contract = defineContract({
  name: 'well',
  operations: {
    toss: {
      summary: 'Toss coins',
      method: 'POST',
      path: '/v1/well/tosses',
      input: z.strictObject({ coins: z.int().min(1) }),
      output: tally,
    },
  },
});

const well = definePlugin(contract, {
  state: tally,
  operations: {
    toss(guild, { coins }) {
      guild.pay({ gold: coins }, 'well.toss');
      guild.set({ tossed: guild.state.tossed + coins });
      return guild.state;
    },
  },
});

export default defineConfig({ plugins: [...standardPlugins, well] });
