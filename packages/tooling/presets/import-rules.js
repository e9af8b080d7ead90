/** @typedef {import('dependency-cruiser').IRegularForbiddenRuleType} Rule */

const api = '^apps/api/src';
const web = '^apps/web/src';
const tests = '\\.test\\.tsx?$|/src/testing/';

/** Handlers take a request, a command or a turn of the scheduler, and call a service. */
const handlers = `${api}/(cli|http)/|\\.(rest|routes|trpc|job|doctor)\\.ts$`;
const moduleDeclarations = `${api}/modules/([^/]+/module|define-module)\\.ts$`;

/**
 * @param {string} name
 * @param {Rule['from']} from
 * @param {Rule['to']} to
 * @returns {Rule}
 */
function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

/**
 * Lets each folder import only from itself and from those after it in the list.
 * @param {string} parent
 * @param {string[]} folders
 * @returns {Rule[]}
 */
function layers(parent, folders) {
  return folders.map((folder, index) =>
    forbid(
      `${folder}-imports-only-lower-layers`,
      { path: `${parent}/${folder}/` },
      { path: `${parent}/`, pathNot: `${parent}/(${folders.slice(index).join('|')})/` },
    ),
  );
}

const everywhere = [
  forbid('no-cycles', {}, { circular: true }),
  forbid('imports-resolve', {}, { couldNotResolve: true, pathNot: '\\.generated/' }),
  forbid('source-imports-no-tests', { path: '/src/' }, { path: tests }),
];

const betweenPackages = [
  forbid('packages-import-no-apps', { path: '^packages/' }, { path: '^apps/' }),
  forbid(
    'content-imports-only-zod',
    { path: '^packages/content/src' },
    { pathNot: '^packages/content/|/zod/' },
  ),
  forbid(
    'contracts-import-only-content',
    { path: '^packages/contracts/src' },
    { path: '^packages/', pathNot: '^packages/(contracts|content)/' },
  ),
  forbid('packages-use-no-database', { path: '^packages/[^/]+/src/' }, { path: '/@mikro-orm/' }),
  forbid('api-imports-no-web', { path: '^apps/api/' }, { path: '^apps/web/' }),
  forbid(
    'web-imports-only-types-from-api',
    { path: '^apps/web/' },
    { path: '^apps/api/', dependencyTypesNot: ['type-only'] },
  ),
];

const insideApi = [
  ...layers(api, ['cli', 'demo', 'app', 'modules', 'http', 'db', 'platform']),
  forbid(
    'handlers-import-no-orm',
    { path: handlers },
    { path: `/@mikro-orm/|\\.(entity|queries)\\.ts$|${api}/db/` },
  ),
  forbid(
    'services-import-no-handlers',
    { path: `${api}/(modules|db|platform)/`, pathNot: [handlers, moduleDeclarations] },
    { path: `/(fastify|@fastify|@trpc)/|${handlers}` },
  ),
  forbid(
    'modules-meet-through-services',
    { path: `${api}/modules/([^/]+)/` },
    { path: `${api}/modules/[^/]+/`, pathNot: [`${api}/modules/$1/`, '\\.service\\.ts$'] },
  ),
  // This holds for whole folders, so two modules cannot need each other even through different files.
  {
    ...forbid('modules-depend-one-way', { path: `${api}/modules/[^/]+$` }, { circular: true }),
    scope: /** @type {const} */ ('folder'),
  },
];

const insideWeb = [
  ...layers(web, ['site', 'shared', 'ui']),
  forbid('admin-imports-no-site', { path: `${web}/admin/` }, { path: `${web}/site/` }),
  ...layers(`${web}/admin`, ['app', 'features', 'shared']),
  forbid('site-features-import-no-pages', { path: `${web}/site/features/` }, { path: `${web}/site/pages/` }),
  forbid(
    'admin-features-are-independent',
    { path: `${web}/admin/features/([^/]+)/` },
    { path: `${web}/admin/features/`, pathNot: `${web}/admin/features/$1/` },
  ),
  forbid(
    'only-the-list-names-admin-features',
    { path: `${web}/admin/`, pathNot: `${web}/admin/(features/|app/features\\.ts$)` },
    { path: `${web}/admin/features/` },
  ),
  forbid(
    'public-code-imports-no-admin-library',
    { path: `${web}/(site|shared|ui)/` },
    { path: '/(@trpc|@simplewebauthn)/' },
  ),
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [...everywhere, ...betweenPackages, ...insideApi, ...insideWeb],
  options: {
    // Tests may import anything, so their imports are not read.
    doNotFollow: { path: ['node_modules', tests] },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|\\.generated)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
