import { Store } from './store.js';

const KEY = 'guildhall.play.language';

/** Of the pack's texts. The game's own words are English. */
export const language = new Store(localStorage.getItem(KEY) ?? navigator.language);
language.subscribe(() => localStorage.setItem(KEY, language.value));
