import { failure, ok, warning, type DoctorCheck } from '../doctor-check';
import { describeAccount, ImapFolder } from './imap-folder';

export const mailboxCheck: DoctorCheck = {
  name: 'Incoming mail',
  async run({ config: { imapUrl, extraCaFile }, clock, query }) {
    if (!imapUrl) return undefined;
    const account = describeAccount(imapUrl);
    const rows = await query<{ account: string; last_fetch_at: string | number | null }>(
      'select account, last_fetch_at from mailbox',
    );
    const time = rows?.find((row) => row.account === account)?.last_fetch_at;
    const lastFetch = time
      ? `The last good fetch was at ${new Date(time).toISOString()}.`
      : 'Nothing has been fetched yet.';
    const folder = new ImapFolder(imapUrl, extraCaFile);
    try {
      await folder.examine();
    } catch (error) {
      return failure(`${(error as Error).message} ${lastFetch}`);
    } finally {
      folder.close();
    }
    const isRecent = time && clock().getTime() - new Date(time).getTime() < 10 * 60_000;
    return isRecent
      ? ok(`${account}. ${lastFetch}`)
      : warning(`${account} can be read. ${lastFetch} See that the server runs.`);
  },
};
