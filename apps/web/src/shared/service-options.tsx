import type { ReactNode } from 'react';

interface ServiceOptionsProps {
  readonly placeholder: string;
  readonly services: readonly { readonly id: string; readonly title: string }[];
}

export function ServiceOptions({ placeholder, services }: ServiceOptionsProps): ReactNode {
  return (
    <>
      <option value="">{placeholder}</option>
      {services.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </>
  );
}
