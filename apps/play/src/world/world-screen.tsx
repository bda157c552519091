import { Empty } from '../parts/index.js';

export const WorldScreen = () => <Empty icon="map">The world</Empty>;
