import { inboxPaths, messagePath, phoneLeadSchema } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ServiceOptions } from '../../../shared/service-options';
import { Button } from '../../../ui/button';
import { Input, Select, TextArea } from '../../../ui/field';
import { muted } from '../../../ui/text.css';
import { PageHeader } from '../../shared/page-header';
import { fieldPair, narrow } from '../../shared/page.css';
import { trpc } from '../../shared/trpc';
import { useValidatedForm } from '../../shared/use-validated-form';

export function PhoneLeadPage(): ReactNode {
  const navigate = useNavigate();
  const addLead = trpc.inbox.addPhoneLead.useMutation({
    onSuccess: (id) => navigate(messagePath(id), { replace: true }),
  });
  const { props, field } = useValidatedForm(phoneLeadSchema, (lead) => addLead.mutate(lead));
  return (
    <>
      <PageHeader title="Phone Lead" back={{ to: inboxPaths.list, name: 'Inbox' }} />
      <p className={muted}>The call counts as the first reply, so this lead starts as replied.</p>
      <form {...props} autoComplete="off" className={narrow}>
        <div className={fieldPair}>
          <Input {...field('name')} label="Name" required />
          <Input {...field('company')} label="Company" />
          <Input {...field('phone')} label="Phone" type="tel" />
          <Input {...field('email')} label="Email" type="email" />
        </div>
        <Select {...field('service')} label="Service">
          <ServiceOptions />
        </Select>
        <TextArea {...field('message')} label="What They Need" required rows={5} />
        <Button type="submit" disabled={addLead.isPending}>
          Add Lead
        </Button>
      </form>
    </>
  );
}
