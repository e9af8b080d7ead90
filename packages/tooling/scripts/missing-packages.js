// Prints the Debian packages of the programs that the tests use and this machine lacks.
import { listMissingPackages, programNames } from '../testing/programs.js';
import { ensureInstalled } from './lib/prepare.js';

// One place to look for Chromium is Playwright's cache.
ensureInstalled();
console.log(listMissingPackages(programNames).join(' '));
