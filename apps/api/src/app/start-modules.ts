import type { Routers } from '../http/procedures';
import type { Module, Platform } from '../modules/define-module';
import type { Calls, ListListeners } from '../modules/listeners';
import { mergeDistinct } from './merge-distinct';
import type { Services } from './module-types';
import { doctorChecks, modules } from './modules';

/**
 * A loop over the modules cannot keep each one's own types, so it uses this loose one. That is safe, because
 * `defineModule` and `Services` have checked the real types.
 */
type AnyModule = Module<object, object, Routers>;

export interface StartedModules {
  /** Holds the services of all modules, because commands and the demo may call any of them. */
  readonly services: Services;
  /** Pairs each module with its own services and those of earlier modules. Its types let it call only those that it names. */
  readonly modules: readonly { readonly module: AnyModule; readonly services: object }[];
  readonly close: () => Promise<void>;
}

/** Builds the modules' services in the order of their list. */
export async function startModules(platform: Platform): Promise<StartedModules> {
  const started: StartedModules['modules'][number][] = [];
  let services: object = {};
  const listeners: Partial<Calls>[] = [];
  const listListeners: ListListeners = (name) =>
    listeners.map((calls) => calls[name]).filter((call) => call !== undefined);
  for (const module of modules as unknown as AnyModule[]) {
    services = mergeDistinct([
      services,
      await module.services(platform, services, listListeners, doctorChecks),
    ]);
    started.push({ module, services });
    if (module.listensTo) listeners.push(module.listensTo(services));
  }
  return {
    services: services as Services,
    modules: started,
    async close() {
      for (const { module } of started) await module.close?.(services);
    },
  };
}
