import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { course } from './course.ts';

export default defineConfig({
  plugins: [svelte({ configFile: false }), course()],
  build: {
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    // Fixed names: the binary embeds these files, and cargo notices a changed file but not a new one.
    rolldownOptions: { output: { entryFileNames: 'studio.js', assetFileNames: 'studio[extname]' } },
  },
});
