import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const swc = [
  require.resolve('@swc/jest'),
  { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
];

export const postgresSetup = require.resolve('../testing/postgres-setup.js');

/**
 * @param {{ transform?: Record<string, string> } & Record<string, unknown>} [overrides] a package's own settings
 * @returns {Record<string, unknown>}
 */
export function jestConfig({ transform, ...overrides } = {}) {
  return {
    roots: ['<rootDir>/src'],
    // The first pattern that matches wins, so a package's own patterns come first.
    transform: { ...transform, '\\.(tsx?|m?js)$': swc },
    // These packages are ES modules only, and @fastify/cookie loads the first with import().
    transformIgnorePatterns: [
      '/node_modules/(?!\\.pnpm/|(@fastify/)?cookie/|parse5/|entities/|age-encryption/|@noble/|@scure/)',
    ],
    // These files pin the copy that Postern ships with, which an owner is free to change.
    testPathIgnorePatterns: process.env.CHECK_DEFAULT_COPY ? [] : ['/default-copy\\.test\\.ts$'],
    reporters: ['default', require.resolve('../testing/left-out-reporter.js')],
    restoreMocks: true,
    ...overrides,
  };
}
