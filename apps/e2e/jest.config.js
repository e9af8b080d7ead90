import { jestConfig, postgresSetup } from '@postern/tooling/jest';

export default jestConfig({ globalSetup: postgresSetup, testTimeout: 90_000, maxWorkers: 2 });
