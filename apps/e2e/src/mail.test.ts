import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCertificate } from '@postern/tooling/testing/certificates';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { MailServer } from '@postern/tooling/testing/receivers';
import { Postern } from './testing/postern';

allTestsNeed('openssl');

test('NODE_EXTRA_CA_CERTS works in .env, in the environment, and in both at once', async () => {
  const authority = createCertificate(['ca.example.com']);
  const mail = await new MailServer({ ...createCertificate(undefined, authority), secure: true }).start();
  try {
    const postern = await Postern.install(mail.settings);
    const save = (name, text) => writeFileSync(join(postern.folder, name), text);
    save('ca.pem', authority.cert);
    save('other.pem', createCertificate(['other.example.com']).cert);
    const runDoctor = async (inFile, inEnvironment) => {
      save('.env', `NODE_EXTRA_CA_CERTS=${inFile}\n`);
      return (await postern.run('doctor', { NODE_EXTRA_CA_CERTS: inEnvironment })).stdout;
    };

    expect(await runDoctor('', undefined)).toContain('is not trusted');
    for (const [inFile, inEnvironment] of [
      ['ca.pem', undefined],
      ['', 'ca.pem'],
      ['ca.pem', 'other.pem'],
      ['other.pem', 'ca.pem'],
    ]) {
      expect(await runDoctor(inFile, inEnvironment)).toContain('accepts the connection');
    }
  } finally {
    await mail.stop();
  }
});
