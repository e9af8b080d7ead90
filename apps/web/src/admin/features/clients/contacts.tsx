import { clientPath } from '@postern/contracts/admin-paths';
import { contactFieldsSchema, joinList, type ContactSummary } from '@postern/contracts/clients';
import { composeMailto } from '@postern/contracts/mailto';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { discardDraft, readDraft } from '../../../shared/drafts';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Input } from '../../../ui/field';
import * as text from '../../../ui/text.css';
import { FormActions } from '../../shared/form-actions';
import { ListRow } from '../../shared/list-row';
import { getNextPageParam, ShowMoreButton } from '../../shared/pagination';
import { QueryStatus } from '../../shared/query-status';
import { Section } from '../../shared/section';
import { liveQueryOptions, trpc } from '../../shared/trpc';
import { useDraftForm } from '../../shared/use-draft-form';
import { useEditForm } from '../../shared/use-edit-form';
import { hasFieldEdits } from '../../shared/use-field-edits';

const editName = (id: number): string => `contact-${id}`;
export const contactDraftName = (clientId: number): string => `new-contact-${clientId}`;

function ContactFields({ field }: { field: (name: string) => object }): ReactNode {
  return (
    <>
      <Input {...field('name')} label="Name" />
      <Input
        {...field('emails')}
        label="Email"
        hint="Separate one person’s addresses with commas."
        inputMode="email"
        autoCapitalize="none"
      />
      <Input {...field('phone')} label="Phone" type="tel" />
    </>
  );
}

function ContactForm({ contact, onClose }: { contact: ContactSummary; onClose: () => void }): ReactNode {
  const { id, name, emails, phone } = contact;
  const edit = trpc.contacts.edit.useMutation();
  const remove = trpc.contacts.remove.useMutation();
  const { props, field, isSending, close } = useEditForm({
    name: editName(id),
    stored: { name, emails: joinList(emails), phone },
    schema: contactFieldsSchema,
    send: (changes) => edit.mutateAsync({ id, ...changes }),
    onSaved: onClose,
  });
  return (
    <form {...props} aria-label="Contact" autoComplete="off">
      <ContactFields field={field} />
      <FormActions label="Save" isSending={isSending} onCancel={close}>
        <Confirm
          look="text"
          label="Remove"
          question="Remove this contact?"
          onConfirm={() => remove.mutate({ id }, { onSuccess: close })}
        >
          Their conversations stay, and a search still finds them there. Someone who has none is deleted.
        </Confirm>
      </FormActions>
    </form>
  );
}

function NewContactForm({ clientId, onClose }: { clientId: number; onClose: () => void }): ReactNode {
  const add = trpc.contacts.add.useMutation();
  const { props, field, isSending } = useDraftForm({
    name: contactDraftName(clientId),
    schema: contactFieldsSchema,
    send: (contact) => add.mutateAsync({ clientId, ...contact }),
    onSent: onClose,
  });
  function cancel(): void {
    discardDraft(contactDraftName(clientId));
    onClose();
  }
  return (
    <form {...props} aria-label="New contact" autoComplete="off">
      <ContactFields field={field} />
      <FormActions label="Add Contact" isSending={isSending} onCancel={cancel} />
    </form>
  );
}

export function ContactRow({
  contact,
  showsClient,
}: {
  contact: ContactSummary;
  showsClient?: boolean;
}): ReactNode {
  const { id, name, emails, phone, client } = contact;
  const [isEditing, setEditing] = useState(() => hasFieldEdits(editName(id)));
  if (isEditing)
    return (
      <ListRow>
        <ContactForm contact={contact} onClose={() => setEditing(false)} />
      </ListRow>
    );
  return (
    <ListRow
      isCompact
      aside={
        <Button
          look="text"
          aria-label={`Edit ${name || emails[0] || phone}`}
          onClick={() => setEditing(true)}
        >
          Edit
        </Button>
      }
    >
      <p>
        <bdi className={text.subtitle}>{name}</bdi>&ensp;
        {showsClient && client && (
          <Link to={clientPath(client.id)} className={text.link}>
            <bdi>{client.name}</bdi>
          </Link>
        )}
      </p>
      {emails.map((email) => (
        <p key={email} className={text.note}>
          <a href={composeMailto([email], [], '')}>{email}</a>
        </p>
      ))}
      {phone && (
        <p className={text.note}>
          <a href={`tel:${phone.replace(/[^\d+]/g, '')}`}>{phone}</a>
        </p>
      )}
    </ListRow>
  );
}

export function Contacts({ clientId }: { clientId: number }): ReactNode {
  const query = trpc.contacts.list.useInfiniteQuery({ clientId }, { ...liveQueryOptions, getNextPageParam });
  const [isAdding, setAdding] = useState(() => !!readDraft(contactDraftName(clientId)));
  const contacts = query.data?.pages.flatMap((page) => page.contacts) ?? [];
  return (
    <Section title="Contacts">
      {contacts.length > 0 && (
        <ul>
          {contacts.map((contact) => (
            <ContactRow key={contact.id} contact={contact} />
          ))}
        </ul>
      )}
      <QueryStatus query={query} subject="the contacts" />
      <ShowMoreButton query={query} />
      {isAdding ? (
        <NewContactForm clientId={clientId} onClose={() => setAdding(false)} />
      ) : (
        <div>
          <Button look="text" onClick={() => setAdding(true)}>
            Add a Contact
          </Button>
        </div>
      )}
    </Section>
  );
}
