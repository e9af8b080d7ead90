import type { Routers } from '../http/procedures';
import type { Module } from '../modules/define-module';
import type { modules } from './modules';

/**
 * Merges the service types of a list of modules. If a module needs a service that no earlier one has, the
 * result is the text of an error message, which the compiler then shows.
 */
type ServicesOf<List, Earlier = unknown> = List extends readonly [
  Module<infer Own, infer Needs, Routers>,
  ...infer Rest,
]
  ? Earlier extends Needs
    ? ServicesOf<Rest, Earlier & Own>
    : 'A module in app/modules.ts needs a service that no earlier module has'
  : Earlier;

type RoutersOf<List> = List extends readonly [{ routers?: (services: never) => infer Own }, ...infer Rest]
  ? Own & RoutersOf<Rest>
  : unknown;

/** Holds the services of all modules. */
export type Services = Readonly<ServicesOf<typeof modules>>;

/** Holds the tRPC routers of all modules. */
export type AllRouters = RoutersOf<typeof modules>;
