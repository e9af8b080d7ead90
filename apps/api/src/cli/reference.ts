// The entry of `npm run reference`, run from the repository's root. It is no part of the built command.
import { readFileSync, writeFileSync } from 'node:fs';
import { withRoutes } from '../app/reference/api-page';
import { openApi } from '../app/reference/openapi';

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
writeFileSync('docs/openapi.json', JSON.stringify(openApi(version)));
writeFileSync('docs/api.md', withRoutes(readFileSync('docs/api.md', 'utf8')));
