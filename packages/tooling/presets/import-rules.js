/** @typedef {import('dependency-cruiser').IRegularForbiddenRuleType} Rule */

const api = '^apps/api/src';
const web = '^apps/web/src';
const tests = '\\.test\\.tsx?$|/src/testing/';
const doors = `${api}/(cli|app|http|modules/site)/|\\.(rest|trpc|job)\\.ts$`;
const runtime = { dependencyTypesNot: /** @type {['type-only']} */ (['type-only']) };

/**
 * @param {string} name
 * @param {Rule['from']} from
 * @param {Rule['to']} to
 * @returns {Rule}
 */
function forbid(name, from, to) {
  return { name, severity: 'error', from: { ...from, pathNot: [tests, from.pathNot ?? []].flat() }, to };
}

/** Each module, and the others whose services it may call. */
const moduleUses = {
  activity: [],
  analytics: ['limits'],
  auth: ['activity', 'limits', 'outbox'],
  backup: [],
  doctor: ['backup', 'outbox'],
  inbox: ['activity', 'analytics', 'limits', 'outbox'],
  limits: [],
  outbox: [],
  pipeline: ['analytics', 'inbox'],
  posts: [],
};

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: runtime }),
    forbid('imports-resolve', {}, { couldNotResolve: true, pathNot: '\\.generated/' }),
    forbid('source-needs-no-tests', { path: '/src/' }, { path: tests }),

    forbid('packages-know-no-apps', { path: '^packages/' }, { path: '^apps/' }),
    forbid('content-stands-alone', { path: '^packages/content/src' }, { pathNot: '^packages/content/' }),
    forbid('api-knows-no-web', { path: '^apps/api/' }, { path: '^apps/web/' }),
    forbid('web-takes-only-types-from-api', { path: '^apps/web/' }, { path: '^apps/api/', ...runtime }),

    forbid(
      'doors-know-no-orm',
      { path: doors },
      { path: `/@mikro-orm/|\\.(entity|queries)\\.ts$|${api}/db/` },
    ),
    forbid(
      'services-know-no-doors',
      { path: `${api}/(modules|db)/`, pathNot: doors },
      { path: `/(fastify|@fastify|@trpc)/|${doors}` },
    ),
    forbid(
      'modules-meet-through-services',
      { path: `${api}/modules/([^/]+)/` },
      { path: `${api}/modules/`, pathNot: [`${api}/modules/$1/`, '\\.service\\.ts$'] },
    ),
    ...Object.entries(moduleUses).map(([name, uses]) =>
      forbid(
        `${name}-depends-one-way`,
        { path: `${api}/modules/${name}/` },
        { path: `${api}/modules/(?!(${[name, ...uses].join('|')})/)` },
      ),
    ),

    forbid('ui-is-the-base', { path: `${web}/ui/` }, { path: `${web}/(shared|site|admin)/` }),
    forbid('shared-knows-no-app', { path: `${web}/shared/` }, { path: `${web}/(site|admin)/` }),
    forbid('features-know-no-pages', { path: `${web}/[^/]+/features/` }, { path: `${web}/[^/]+/pages/` }),
    forbid('admin-knows-no-site', { path: `${web}/admin/` }, { path: `${web}/site/` }),
    forbid(
      'public-code-holds-no-admin',
      { path: `${web}/(site|shared|ui)/` },
      { path: `${web}/admin/|/(@trpc|@simplewebauthn)/` },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|\\.generated)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
