export { colorOf, hashOf, rarityColor, TEAM_COLORS } from './art/colors.js';
export { drawEmblem } from './art/emblem.js';
export { drawPortrait, portraitUrl, type Subject } from './art/portrait.js';
export { Screen } from './screen.js';
