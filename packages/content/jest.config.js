import { jestConfig } from '@postern/tooling/jest';

export default jestConfig();
