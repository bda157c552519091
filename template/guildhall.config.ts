import { defineConfig, standardPlugins } from 'guildhall/server';
import { well } from './plugins/well/index.js';

export default defineConfig({ content: './pack', plugins: [...standardPlugins, well] });
