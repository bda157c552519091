import { defineConfig, standardPlugins } from 'guildhall/server';
import { auctionHouse } from '../../../examples/auction/index.js';

// Auctions of seconds, since a server in another process has a real clock.
export default defineConfig({ plugins: [...standardPlugins, auctionHouse({ minSeconds: 1, extensionSeconds: 1 })] });
