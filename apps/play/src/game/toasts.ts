import { Store } from './store.js';

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

interface Toast {
  text: string;
  tone: 'good' | 'bad';
}

export const toasts = new Store<Toast[]>([]);

/** Shows a line for a few seconds. A repeat takes the place of the first. */
export function toast(text: string, tone: Toast['tone'] = 'good'): void {
  const added = { text, tone };
  toasts.set([...toasts.value.filter((shown) => shown.text !== text), added].slice(-MOST_SHOWN));
  setTimeout(() => toasts.set(toasts.value.filter((shown) => shown !== added)), SHOWN_MS);
}
