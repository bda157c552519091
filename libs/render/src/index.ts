/// <reference lib="dom" preserve="true" />
export { colorOf, hashOf, rarityColor, TEAM_COLORS } from './art/colors.js';
export { drawEmblem } from './art/emblem.js';
export { drawPortrait, portraitUrl, type Subject } from './art/portrait.js';
export { drawStanding } from './art/standing.js';
export { Screen } from './screen.js';
export { type Legend, legendOf } from './battle/legend.js';
export type { SceneEvent } from './battle/pacing.js';
export { Playback } from './battle/playback.js';
export { BattleRenderer } from './battle/renderer.js';
export { BattleScene } from './battle/scene.js';
export { HEAL_COLOR } from './battle/view.js';
export type { Point } from './map/camera.js';
export { type MapOptions, MapRenderer, type MapTap } from './map/map-renderer.js';
export { type Allegiance, areAllies, MapScene, type Strengths, type Terrain } from './map/scene.js';
export { sideColors } from './map/side-colors.js';
