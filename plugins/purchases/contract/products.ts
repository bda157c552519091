import { fields, z } from '#contract';

const { rewards, lootTableId } = fields.reward.shape;

const schema = z.strictObject({
  ...fields.identity,
  appleId: z
    .string()
    .regex(/^[\w.-]{1,100}$/, 'must be a product id of the App Store, such as com.example.gems')
    .optional()
    .describe('Its product id in the App Store.'),
  googleId: z
    .string()
    .regex(/^[a-z\d][a-z\d_.]{0,138}$/, 'must be a product id of Google Play: lowercase letters, digits, _ and .')
    .optional()
    .describe('Its product id in Google Play.'),
  consumable: z.boolean().default(true).describe('It can be bought again and again. Otherwise it is bought once.'),
  rewards,
  lootTableId,
});

export type Product = z.output<typeof schema>;

export const products = {
  schema,
  description: 'Something that players buy with money, in the App Store or Google Play. The store sets its price.',
};
