import { defineConfig } from 'vite';

// It bundles the SDK as built, since only that form is free of the server's schemas.
export default defineConfig({
  base: '/play/',
  build: {
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1024,
    // The page's security policy allows no font as a data URL.
    assetsInlineLimit: 0,
    // React Query marks its files "use client", which means nothing without a server that renders.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    license: { fileName: 'licenses.md' },
  },
  // For `npx vite apps/play` beside `npm start`.
  server: { proxy: { '/v1': { target: 'http://127.0.0.1:3000', ws: true } } },
});
