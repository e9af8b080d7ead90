import { ensureBuilt } from './lib/prepare.js';

ensureBuilt();
