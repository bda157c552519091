import { defaultClientConditions, defineConfig } from 'vite';

const resolve = { conditions: ['source', ...defaultClientConditions] };

const dashboard = defineConfig({
  base: '/admin/',
  resolve,
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 1024, license: { fileName: 'licenses.md' } },
  // For `npx vite apps/dashboard` beside `npm start`.
  server: { proxy: { '/v1': 'http://127.0.0.1:3000' } },
});

/** One script and one style sheet, which `guildhall battle --html` writes into a page. */
const replayViewer = defineConfig({
  resolve,
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/replay',
    reportCompressedSize: false,
    lib: {
      entry: 'src/standalone.tsx',
      formats: ['iife'],
      name: 'viewer',
      fileName: () => 'viewer.js',
      cssFileName: 'viewer',
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'replay' ? replayViewer : dashboard));
