import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { checkContent } from './plugins/check-content.ts';
import { compileEarly } from './plugins/compile-early.ts';
import { cssOptions } from './plugins/css-options.ts';
import { createPrecacheIntegrity } from './plugins/precache-integrity.ts';
import { preloadGame } from './plugins/preload-game.ts';
import { prerenderFirstScreen } from './plugins/prerender-first-screen.ts';
import { manifestScreenshots } from './plugins/screenshots.ts';
import { splitProse } from './plugins/split-prose.ts';
import { addStartupMessages } from './plugins/startup-messages.ts';

const spaceColor = '#0b1121';
const precacheIntegrity = createPrecacheIntegrity();

export default defineConfig({
  base: './',
  build: {
    target: browserslistToEsbuild(),
    // The Content-Security-Policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // `pnpm bench bytes` enforces the budget.
    chunkSizeWarningLimit: 1000,
  },
  css: cssOptions,
  server: { proxy: { '/api': 'http://127.0.0.1:3000' } },
  plugins: [
    checkContent(),
    splitProse(),
    addStartupMessages(),
    preloadGame(),
    prerenderFirstScreen(),
    react(),
    compileEarly(),
    precacheIntegrity.plugin,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Deadhead',
        short_name: 'Deadhead',
        description: 'Run a freight line across the real solar system.',
        categories: ['games'],
        display: 'standalone',
        background_color: spaceColor,
        theme_color: spaceColor,
        screenshots: manifestScreenshots,
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          {
            src: 'icon-maskable-512.png',
            sizes: '512x512',
            type: 'image/png',
            purpose: 'maskable',
          },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png,webmanifest}'],
        manifestTransforms: [precacheIntegrity.transform],
        // Not Workbox's default, so that no entry cached without an integrity check is reused.
        cacheId: 'deadhead',
        // Routes are in the hash, so the game has one page, with any query. Other paths are the host's.
        navigateFallback: null,
        ignoreURLParametersMatching: [/^/],
        // The first visit works offline too; an update still waits for the player's word.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        importScripts: ['notification-tap.js'],
      },
    }),
  ],
});
