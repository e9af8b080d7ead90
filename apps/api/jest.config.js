import { jestConfig, postgresSetup } from '@postern/tooling/jest';

export default jestConfig({ globalSetup: postgresSetup, testTimeout: 30_000 });
