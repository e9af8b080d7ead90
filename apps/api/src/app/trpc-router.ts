import { router } from '../http/procedures';
import type { Application } from './application';
import { mergeDistinct } from './merge-distinct';
import type { AllRouters } from './module-types';

/** The web app imports this type, and nothing else, from the API. */
export type AppRouter = ReturnType<typeof router<AllRouters>>;

export function createAppRouter({ modules }: Application): AppRouter {
  const routers = modules.map(({ module, services }) => module.routers?.(services) ?? {});
  return router(mergeDistinct(routers) as AllRouters);
}
