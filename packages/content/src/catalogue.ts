import type { ServiceId } from './service-ids';
import { aiMl } from './services/ai-ml';
import { api } from './services/api';
import { application } from './services/application';
import { cloud } from './services/cloud';
import { container } from './services/container';
import { network } from './services/network';
import type { ShippedService } from './types';

/** Holds the services that Postern comes with. */
export const catalogue: Readonly<Record<ServiceId, ShippedService>> = {
  'cloud-penetration-testing': cloud,
  'container-penetration-testing': container,
  'ai-ml-penetration-testing': aiMl,
  'api-penetration-testing': api,
  'application-penetration-testing': application,
  'network-penetration-testing': network,
};
