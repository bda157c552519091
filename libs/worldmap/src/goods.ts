type Amounts = Readonly<Record<string, number>>;

/** As much of these amounts as fits a limit on their sum, the first ones first. */
export function capGoods(limit: number, amounts: Amounts): Amounts {
  const taken = Object.entries(amounts).map(([currency, amount]) => {
    const part = Math.min(amount, limit);
    limit -= part;
    return [currency, part] as const;
  });
  return Object.fromEntries(taken.filter(([, amount]) => amount > 0));
}
