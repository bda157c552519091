import { Store } from './store.js';

const KEY = 'guildhall.play.language';

/** The language of the pack's texts. The game's own words are always English. */
export const language = new Store(localStorage.getItem(KEY) ?? navigator.language);
language.subscribe(() => localStorage.setItem(KEY, language.value));
