import type { ServiceName } from '@postern/contracts/copy-editor';
import type { ReactNode } from 'react';
import { ServiceOptions } from '../../../../shared/service-options';
import { Input, Select } from '../../../../ui/field';
import { fieldPair } from '../../../shared/page.css';

interface LeadFieldsProps {
  readonly field: (name: string) => object;
  readonly services: readonly ServiceName[];
  /** This service is listed even if it is no longer offered. */
  readonly storedService?: string | null;
}

export function LeadFields({ field, services, storedService }: LeadFieldsProps): ReactNode {
  return (
    <>
      <div className={fieldPair}>
        <Input {...field('name')} label="Name" required />
        <Input {...field('company')} label="Company" />
        <Input {...field('phone')} label="Phone" type="tel" />
        <Input {...field('email')} label="Email" type="email" />
      </div>
      <Select {...field('service')} label="Service">
        <ServiceOptions
          placeholder="Select a service"
          services={services.filter(({ id, isOffered }) => isOffered || id === storedService)}
        />
      </Select>
    </>
  );
}
