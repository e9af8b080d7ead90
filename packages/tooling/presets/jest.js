import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const swc = [
  require.resolve('@swc/jest'),
  { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
];

export const postgresSetup = require.resolve('../testing/postgres-setup.js');

/**
 * @param {{ transform?: Record<string, string> } & Record<string, unknown>} [own] a package's own settings
 * @returns {Record<string, unknown>}
 */
export function jestConfig({ transform, ...own } = {}) {
  return {
    roots: ['<rootDir>/src'],
    // The first pattern that matches wins, so a package's own come first.
    transform: { ...transform, '\\.(tsx?|m?js)$': swc },
    // `cookie` is published as ES modules only, and @fastify/cookie loads it with import().
    transformIgnorePatterns: ['/node_modules/(?!\\.pnpm/|(@fastify/)?cookie/)'],
    restoreMocks: true,
    ...own,
  };
}
