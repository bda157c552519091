import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  base: '/admin/',
  resolve: { conditions: ['source', ...defaultClientConditions] },
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 1024, license: { fileName: 'licenses.md' } },
  // For `npx vite apps/dashboard` beside `npm start`.
  server: { proxy: { '/v1': 'http://127.0.0.1:3000' } },
});
