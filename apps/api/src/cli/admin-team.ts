import { invitationSchema } from '@postern/contracts/team';
import { commandLine } from '../modules/auth/team.service';
import { validate } from '../platform/errors';
import { withServices } from './context';

interface InviteOptions {
  readonly name: string;
  readonly email: string;
  readonly role: string;
  readonly reports?: boolean;
}

export function adminInvite({ name, email, role, reports }: InviteOptions): Promise<void> {
  const invitation = validate(invitationSchema, {
    name,
    email,
    role: role.toLowerCase(),
    mayReadReports: reports,
  });
  return withServices(async ({ team }) => {
    const { link, wasMailed, mailError } = await team.invite(invitation, commandLine);
    console.log(link);
    const delivery = wasMailed
      ? `It was mailed to ${invitation.email}.`
      : `${mailError ?? 'Mail is not set up.'} Send it yourself.`;
    console.error(`The link works once, within three days. ${delivery}`);
  });
}

export function adminRemove(email: string): Promise<void> {
  return withServices(async ({ team }) => {
    await team.remove({ email }, commandLine);
    console.log(`${email} is removed, and signed out everywhere.`);
  });
}
