import { type EntryCheckContext, fields, z } from '#contract';

export const googleId = z
  .string()
  .regex(/^[a-z\d][a-z\d_.]{0,138}$/, 'must be a product id of Google Play: lowercase letters, digits, _ and .');

// A product has no choice among its rewards, since a refund could not take back what was picked.
const { rewards, lootTableId } = fields.reward.shape;

const schema = z.strictObject({
  ...fields.identity,
  appleId: z
    .string()
    .regex(/^[\w.-]{1,100}$/, 'must be a product id of the App Store, such as com.example.gems')
    .optional()
    .describe('Its product id in the App Store.'),
  googleId: googleId.optional().describe('Its product id in Google Play.'),
  consumable: z.boolean().default(true).describe('It can be bought again and again. Otherwise it is bought once.'),
  rewards,
  lootTableId,
  requires: fields.condition.optional().describe('It is listed only for guilds that meet this.'),
  calendar: fields.calendar.optional().describe('It is listed only during these periods.'),
  limit: z
    .int()
    .min(1)
    .optional()
    .describe('How many to offer a guild in one period, or in all if it has no calendar.'),
});

export type Product = z.output<typeof schema>;

const STORE_IDS = ['appleId', 'googleId'] as const;

function check(product: Product, { content, problem }: EntryCheckContext): void {
  if (STORE_IDS.every((field) => !product[field])) problem([], 'A product needs an appleId, a googleId or both.');
  if (!product.consumable && product.limit) problem(['limit'], 'A product that is not consumable is bought once only.');
  for (const field of STORE_IDS) {
    const first = product[field] && content.list<Product>('products').find((one) => one[field] === product[field]);
    if (first && first.id !== product.id) problem([field], `The product "${first.id}" has this ${field} too.`);
  }
}

export const products = {
  schema,
  description: 'Something that players buy with money, in the App Store or Google Play. The store sets its price.',
  public: ['name', 'description', 'asset'],
  check,
  // Its price is money, which no release names.
  trades: (reward: Product) => [{ path: [], reward, isLimited: true }],
};
