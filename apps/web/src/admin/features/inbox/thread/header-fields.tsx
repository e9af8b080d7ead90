import { splitAddresses, type Participant } from '@postern/contracts/thread';
import { Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { TextArea } from '../../../../ui/field';
import { tag } from '../../../../ui/tag.css';
import { textActions } from '../../../shared/page.css';
import * as styles from './thread.css';
import type { Headers } from './use-envelope';

interface HeaderFieldsProps {
  readonly headers: Headers;
  readonly startsUnfolded: boolean;
  readonly participants: readonly Participant[];
  readonly findError: (name: keyof Headers) => string | undefined;
  readonly readOnly: boolean;
  readonly onChange: (edited: Partial<Headers>) => void;
}

/**
 * The text wraps, so that a phone shows every recipient. The input has no name, which keeps it out of the text's draft, and
 * so it takes the focus for an error by itself.
 */
function HeaderInput(props: ComponentProps<typeof TextArea>): ReactNode {
  const ref = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (props.error) ref.current?.focus();
  }, [props.error]);
  return (
    <TextArea
      {...props}
      ref={ref}
      autoComplete="off"
      className={styles.headerInput}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  );
}

interface MarkedProps {
  readonly label: string;
  readonly tone: keyof typeof tag;
  readonly addresses: readonly string[];
}

function Marked({ label, tone, addresses }: MarkedProps): ReactNode {
  if (addresses.length === 0) return null;
  return (
    <p className={styles.entryHeader}>
      <span className={tag[tone]}>{label}</span>
      <span className={styles.smallPrint}>{addresses.join(', ')}</span>
    </p>
  );
}

/**
 * Shows To, Cc and Subject, with the recipients who deserve a second look and the participants who are left out. The
 * three are plain text until someone wants to change them, or one is wrong.
 */
export function HeaderFields({
  headers,
  startsUnfolded,
  participants,
  findError,
  readOnly,
  onChange,
}: HeaderFieldsProps): ReactNode {
  const [isUnfolded, setUnfolded] = useState(startsUnfolded);
  if (!isUnfolded && (['to', 'cc', 'subject'] as const).some(findError)) setUnfolded(true);
  const addresses = splitAddresses(`${headers.to},${headers.cc}`.toLowerCase());
  const leftOut = participants.filter(({ email }) => !addresses.includes(email.toLowerCase()));
  const findParticipant = (address: string): Participant | undefined =>
    participants.find(({ email }) => email.toLowerCase() === address);
  const bounced = addresses.filter((address) => findParticipant(address)?.bounce);
  const unknown = addresses.filter(
    (address) =>
      address.includes('@') && !bounced.includes(address) && findParticipant(address)?.isNew !== false,
  );
  const header = (name: keyof Headers): Omit<ComponentProps<typeof TextArea>, 'label'> => ({
    value: headers[name],
    // Only a browser without `field-sizing` goes by this.
    rows: name === 'subject' ? 1 : headers[name].split(',').length,
    error: findError(name),
    readOnly,
    onChange: ({ target }) => onChange({ [name]: target.value.replaceAll('\n', ' ') }),
  });
  const openField = headers.to.trim() ? 'cc' : 'to';
  const add = (email: string): void =>
    onChange({ [openField]: [...splitAddresses(headers[openField]), email].join(', ') });
  return (
    <>
      {isUnfolded ? (
        <>
          <HeaderInput {...header('to')} label="To" inputMode="email" autoCapitalize="none" />
          <HeaderInput {...header('cc')} label="Cc" inputMode="email" autoCapitalize="none" />
        </>
      ) : (
        <div className={styles.foldedHeaders}>
          <div className={styles.smallPrint}>
            <p>To {headers.to}</p>
            {headers.cc && <p>Cc {headers.cc}</p>}
            <p dir="auto">{headers.subject}</p>
          </div>
          <Button
            look="text"
            aria-label="Edit recipients and subject"
            onClick={() => setUnfolded(true)}
            className={styles.cornerAction}
          >
            Edit
          </Button>
        </div>
      )}
      {bounced.length + unknown.length + leftOut.length > 0 && (
        <div className={styles.recipientNotes}>
          <Marked label="Bounced" tone="danger" addresses={bounced} />
          <Marked label="First mail" tone="caution" addresses={unknown} />
          <div className={textActions}>
            {leftOut.map(({ id, email }) => (
              <Button
                key={id}
                look="text"
                aria-label={`Add ${email}`}
                disabled={readOnly}
                onClick={() => add(email)}
                className={styles.fileLink}
              >
                <Plus size={16} />
                {email}
              </Button>
            ))}
          </div>
        </div>
      )}
      {isUnfolded && <HeaderInput {...header('subject')} label="Subject" />}
    </>
  );
}
