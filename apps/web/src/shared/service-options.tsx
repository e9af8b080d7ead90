import { catalogue } from '@postern/content/catalogue';
import { isServiceId, serviceIds } from '@postern/content/service-ids';
import type { ReactNode } from 'react';

/** A stored id may name a service that is no longer offered. */
export function serviceTitle(id: string): string {
  return isServiceId(id) ? catalogue[id].title : id;
}

export function ServiceOptions(): ReactNode {
  return (
    <>
      <option value="">Select a service</option>
      {serviceIds.map((id) => (
        <option key={id} value={id}>
          {catalogue[id].title}
        </option>
      ))}
    </>
  );
}
