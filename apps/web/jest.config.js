import { jestConfig } from '@postern/tooling/jest';

export default jestConfig({
  testEnvironment: 'jsdom',
  setupFilesAfterEnv: ['<rootDir>/src/testing/set-up.ts'],
  transform: { '\\.css\\.ts$': '@vanilla-extract/jest-transform' },
});
