import { jestConfig, postgresSetup } from '@postern/tooling/jest';

export default jestConfig({
  globalSetup: postgresSetup,
  testSequencer: '<rootDir>/slowest-first.js',
  testTimeout: 90_000,
  maxWorkers: 2,
});
