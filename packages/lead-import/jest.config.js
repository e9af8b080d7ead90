import { jestConfig } from '@postern/tooling/jest';

export default jestConfig({ testTimeout: 30_000 });
