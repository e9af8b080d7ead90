import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import react from '@vitejs/plugin-react';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @returns {Promise<string>} the SVG that the site shows until the owner uploads a logo */
export function readMark() {
  return readFile(join(root, 'public/logo.svg'), 'utf8');
}

/**
 * Gives the settings that the build and the development server share.
 * @returns {import('vite').InlineConfig}
 */
export function viteConfig() {
  return {
    root,
    configFile: false,
    envDir: false,
    logLevel: 'warn',
    plugins: [react(), vanillaExtractPlugin()],
  };
}
