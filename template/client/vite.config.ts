import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    chunkSizeWarningLimit: 1024,
    license: { fileName: 'licenses.md' },
    // React Query marks its files "use client", which means nothing without a server that renders.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  // Where `npm run dev` serves the game.
  server: { proxy: { '/v1': { target: 'http://127.0.0.1:3000', ws: true } } },
});
