import type { Routers } from '../http/procedures';
import type { Module } from '../modules/define-module';
import type { modules } from './modules';

/** Adds up the services of a list of modules. It is an error message if one needs what no earlier one has. */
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

/** The services of all modules together. */
export type Services = Readonly<ServicesOf<typeof modules>>;

/** The tRPC routers of all modules together. */
export type AllRouters = RoutersOf<typeof modules>;
