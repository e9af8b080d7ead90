// This is the entry of `npm run reference`, which runs from the repository's root. It is not in the built command.
import { readFileSync, writeFileSync } from 'node:fs';
import { version } from '../../../../package.json';
import { openApplication } from '../app/application';
import { updateApiPage } from '../app/reference/api-page';
import { describeApi } from '../app/reference/openapi';
import { systemClock } from '../platform/clock';
import { parseConfig } from '../platform/config';
import { createTemporaryFolder } from './context';

// This is the entry of `npm run reference`, which runs from the repository's root. It is not in the built
// command. Declaring the routes needs their services, so this opens the application on a temporary database.
const application = await openApplication(
  parseConfig({}, createTemporaryFolder('reference'), 'postern'),
  systemClock,
);
const document = await describeApi(application, version);
await application.close();

writeFileSync('docs/openapi.json', JSON.stringify(document));
writeFileSync('docs/api.md', updateApiPage(readFileSync('docs/api.md', 'utf8'), document));
