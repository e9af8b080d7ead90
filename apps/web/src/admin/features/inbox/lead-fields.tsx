import type { ServiceName } from '@postern/contracts/copy-editor';
import type { EnquiryMessage } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { ServiceOptions } from '../../../shared/service-options';
import { Input, Select } from '../../../ui/field';
import { fieldPair } from '../../shared/page.css';

interface LeadFieldsProps {
  readonly field: (name: string) => object;
  readonly services: readonly ServiceName[];
  readonly lead?: EnquiryMessage;
}

export function LeadFields({ field, services, lead }: LeadFieldsProps): ReactNode {
  return (
    <>
      <div className={fieldPair}>
        <Input {...field('name')} label="Name" defaultValue={lead?.name} required />
        <Input {...field('company')} label="Company" defaultValue={lead?.company ?? ''} />
        <Input {...field('phone')} label="Phone" type="tel" defaultValue={lead?.phone ?? ''} />
        <Input {...field('email')} label="Email" type="email" defaultValue={lead?.email ?? ''} />
      </div>
      <Select {...field('service')} label="Service" defaultValue={lead?.service ?? ''}>
        <ServiceOptions
          placeholder="Select a service"
          services={services.filter(({ id, isOffered }) => isOffered || id === lead?.service)}
        />
      </Select>
    </>
  );
}
