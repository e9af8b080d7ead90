import { inboxPaths, messagePath } from '@postern/contracts/admin-paths';
import type { ServiceName } from '@postern/contracts/copy-editor';
import { leadChannels, phoneLeadSchema } from '@postern/contracts/lead';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../../ui/button';
import { Input, Select, TextArea } from '../../../../ui/field';
import { showToast } from '../../../../ui/toaster';
import { PageHeader } from '../../../shared/page-header';
import { narrow } from '../../../shared/page.css';
import { repeatOnceOptions, trpc } from '../../../shared/trpc';
import { useDraftForm } from '../../../shared/use-draft-form';
import { useServices } from '../../../shared/use-services';
import { LeadFields } from '../message/lead-fields';
import { onlyForReferral } from './phone-lead-page.css';

function PhoneLeadForm({ services }: { services: readonly ServiceName[] }): ReactNode {
  const navigate = useNavigate();
  const addLead = trpc.inbox.addPhoneLead.useMutation(repeatOnceOptions);
  const form = useDraftForm({
    name: 'phone-lead',
    schema: phoneLeadSchema,
    toInput: (values) => (values.channel === 'Referral' ? values : { ...values, referrer: null }),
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
      <Select
        {...field('channel')}
        label="Came By"
        hint="A call counts as the first reply. Any other lead starts the 24-hour clock."
      >
        {leadChannels.map((channel) => (
          <option key={channel} value={channel}>
            {channel}
          </option>
        ))}
      </Select>
      <div className={onlyForReferral}>
        <Input {...field('referrer')} label="Referred By" />
      </div>
      <LeadFields field={field} services={services} />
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
      <PageHeader title="New Lead" back={{ to: inboxPaths.list, name: 'Inbox' }} />
      {services && <PhoneLeadForm services={services} />}
    </>
  );
}
