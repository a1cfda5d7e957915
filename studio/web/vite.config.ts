import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  build: {
    modulePreload: false,
    // Fixed names: the binary embeds these files, and cargo notices a changed file but not a new one.
    rolldownOptions: { output: { entryFileNames: 'studio.js', assetFileNames: 'studio[extname]' } },
  },
});
