import { NO_CURRENCY } from '#plugins/contracts';

export const MICROS = 1e6;

const STORES: Partial<Record<string, string>> = { apple: 'App Store', google: 'Google Play' };

export const storeName = (store: string) => STORES[store] ?? store;

export const currencyName = (currency: string) => (currency === NO_CURRENCY ? 'No price' : currency);

/** Gives the function that writes micros of a currency. */
export function moneyIn(currency: string, options: Intl.NumberFormatOptions = {}): (micros: number) => string {
  if (currency === NO_CURRENCY) return () => '–';
  const format = new Intl.NumberFormat('en', { style: 'currency', currency, ...options });
  return (micros) => format.format(micros / MICROS || 0);
}
