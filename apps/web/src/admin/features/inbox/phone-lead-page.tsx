import type { ServiceName } from '@postern/contracts/copy-editor';
import { inboxPaths, messagePath, phoneLeadSchema } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ServiceOptions } from '../../../shared/service-options';
import { Button } from '../../../ui/button';
import { Input, Select, TextArea } from '../../../ui/field';
import { muted } from '../../../ui/text.css';
import { showToast } from '../../../ui/toaster';
import { PageHeader } from '../../shared/page-header';
import { fieldPair, narrow } from '../../shared/page.css';
import { trpc } from '../../shared/trpc';
import { useDraftForm } from '../../shared/use-draft-form';
import { useServices } from '../../shared/use-services';

function PhoneLeadForm({ services }: { services: readonly ServiceName[] }): ReactNode {
  const navigate = useNavigate();
  const addLead = trpc.inbox.addPhoneLead.useMutation();
  const form = useDraftForm({
    name: 'phone-lead',
    schema: phoneLeadSchema,
    async send(lead) {
      const id = await addLead.mutateAsync(lead);
      if (location.pathname === inboxPaths.phoneLead) await navigate(messagePath(id), { replace: true });
      else showToast({ title: 'Lead Added', description: `It is message #${id}.` });
    },
  });
  const { props, isSending } = form;
  const field = (name: string): object => ({ ...form.field(name), readOnly: isSending });
  return (
    <form {...props} autoComplete="off" className={narrow}>
      <div className={fieldPair}>
        <Input {...field('name')} label="Name" required />
        <Input {...field('company')} label="Company" />
        <Input {...field('phone')} label="Phone" type="tel" />
        <Input {...field('email')} label="Email" type="email" />
      </div>
      <Select {...field('service')} label="Service">
        <ServiceOptions
          placeholder="Select a service"
          services={services.filter(({ isOffered }) => isOffered)}
        />
      </Select>
      <TextArea {...field('message')} label="What They Need" required rows={5} />
      <Button type="submit" disabled={isSending}>
        Add Lead
      </Button>
    </form>
  );
}

/** The form waits for the services, so that a draft's choice can be restored. */
export function PhoneLeadPage(): ReactNode {
  const services = useServices();
  return (
    <>
      <PageHeader title="Phone Lead" back={{ to: inboxPaths.list, name: 'Inbox' }} />
      <p className={muted}>The call counts as the first reply, so this lead starts as replied.</p>
      {services && <PhoneLeadForm services={services} />}
    </>
  );
}
