// A mail can be read long after it arrived, as when a restore makes the mailbox be read again.
import type { NamedAddress } from '@postern/contracts/addresses';
import type { Tx } from '../../../db/tx';
import type { DescribedMail, MailWords } from '../../../platform/described-mail';
import { sha256 } from '../../../platform/secrets';
import type { Firm } from '../people/firm.service';
import { erasedAddresses, erasedMails, hashAddress } from '../store/revocation-kinds';

interface Circumstances {
  readonly arrivedAt: Date;
  readonly firm: Firm;
  readonly firmId: string;
}

/** The mail server's clock may be behind ours, and what a person writes after their erasure must not be lost. */
const clockSlackMs = 2 * 60_000;

function listPeople({ from, to, cc }: MailWords): NamedAddress[] {
  return [...(from ? [from] : []), ...to, ...cc];
}

/** Does to a mail what each erasure since its arrival would have done. It gives undefined if nothing is left. */
export async function leaveOutErased(
  tx: Tx,
  mail: DescribedMail,
  { arrivedAt, firm, firmId }: Circumstances,
): Promise<DescribedMail | undefined> {
  const { forward } = mail;
  if (await erasedMails.has(tx, sha256(mail.mailId ?? ''))) return undefined;
  const hashes = [mail, ...(forward ? [forward] : [])]
    .flatMap(listPeople)
    .filter(({ address }) => !firm.isColleague(address))
    .map(({ address }) => hashAddress(firmId, address));
  const erasedAt = await erasedAddresses.find(tx, hashes);
  const isErased = (person: NamedAddress | undefined): boolean =>
    !!person && (erasedAt.get(hashAddress(firmId, person.address)) ?? 0) > arrivedAt.getTime() + clockSlackMs;
  const recipients = [...mail.to, ...mail.cc].filter(({ address }) => !firm.isColleague(address));
  const isFromFirm = !!mail.from && firm.isColleague(mail.from.address);
  const isToThemAlone = recipients.length > 0 && recipients.every(isErased);
  if (isErased(mail.from) || (isFromFirm && (isToThemAlone || isErased(forward?.from)))) return undefined;

  const keepOthers = ({ to, cc }: MailWords): Pick<MailWords, 'to' | 'cc'> => ({
    to: to.filter((person) => !isErased(person)),
    cc: cc.filter((person) => !isErased(person)),
  });
  return { ...mail, ...keepOthers(mail), forward: forward && { ...forward, ...keepOthers(forward) } };
}
