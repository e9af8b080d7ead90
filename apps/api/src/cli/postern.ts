#!/usr/bin/env node
import './limit-heap-growth';
import type { ExportFormat } from '@postern/contracts/inbox';
import { Command, Option } from 'commander';
import { version } from '../../../../package.json';
import { commandName } from '../platform/environment';
import { exitWith } from './exit';
import type { LeadFlags } from './leads-import';
import type { ImportFlags } from './posts-import';

// Each command is imported when it runs, so that help is instant and no command loads another's libraries.
const program = new Command(commandName())
  .description('The website and back office of a penetration-testing consultancy.')
  .version(version)
  .addHelpText('after', '\nSettings come from the environment, or from a .env file in the current folder.')
  .showSuggestionAfterError(false);

program
  .command('serve')
  .description('migrate the database and serve the site')
  .action(async () => (await import('./serve')).serveBuiltSite());

program
  .command('demo')
  .description('serve a year of sample data from a temporary folder')
  .action(async () => (await import('./demo')).demo());

program
  .command('doctor')
  .description('check the installation, and say how to mend what is wrong')
  .action(async () => (await import('./doctor')).doctor());

const admin = program.command('admin').description('the team, and its ways in');
const userOption = ['--user <email>', 'act for this person instead of the first owner'] as const;

admin
  .command('link')
  .description('print a link that signs in once, within 15 minutes')
  .option(...userOption)
  .action(async (options: { user?: string }) => (await import('./admin-link')).adminLink(options));

admin
  .command('enroll')
  .description('print a link that adds one passkey, within 15 minutes')
  .option('--reset', 'first revoke their passkeys, sessions, unused links and recovery password')
  .option(...userOption)
  .action(async (options: { reset?: boolean; user?: string }) =>
    (await import('./admin-enroll')).adminEnroll(options),
  );

admin
  .command('invite')
  .description('add a colleague, and print the link that adds their passkey, within three days')
  .requiredOption('--name <name>', 'their name')
  .requiredOption('--email <email>', 'their address, which gets the link if mail is set up')
  .requiredOption('--role <role>', 'owner, member or writer')
  .option('--reports', 'let a member read flaw reports')
  .action(async (options: { name: string; email: string; role: string; reports?: boolean }) =>
    (await import('./admin-team')).adminInvite(options),
  );

admin
  .command('remove')
  .description("end a colleague's access; their name stays on what they did")
  .argument('<email>')
  .action(async (email: string) => (await import('./admin-team')).adminRemove(email));

admin
  .command('password')
  .description('set the recovery password, typed at a prompt or piped to standard input')
  .option('--username <name>', 'also change the username, which starts as "admin"')
  .action(async (options: { username?: string }) =>
    (await import('./admin-password')).adminPassword(options),
  );

program
  .command('inbox')
  .description('inquiries and reports')
  .command('export')
  .description('print every message, newest first')
  .addOption(new Option('--format <format>', 'what to print').choices(['csv', 'json']).default('csv'))
  .option('--files <dir>', "also write the messages' files to this folder")
  .action(async (options: { format: ExportFormat; files?: string }) =>
    (await import('./inbox-export')).inboxExport(options),
  );

program
  .command('leads')
  .description('deals, contacts and clients')
  .command('import')
  .description('bring in exports of HubSpot or Pipedrive, or a spreadsheet, as CSV or .xlsx')
  .argument('<files...>')
  .option('--dry-run', 'print the report and change nothing')
  .addOption(
    new Option('--dates <order>', 'whether 03/04/2026 has the month or the day first').choices([
      'mdy',
      'dmy',
    ]),
  )
  .action(async (paths: string[], options: LeadFlags) =>
    (await import('./leads-import')).leadsImport(paths, options),
  );

program
  .command('reports')
  .description('flaw reports')
  .command('seal')
  .description('encrypt new reports to these age public keys, in place of any earlier ones')
  .argument('[recipients...]')
  .option('--off', 'stop sealing new reports')
  .action(async (keys: string[], options: { off?: boolean }) =>
    (await import('./reports-seal')).reportsSeal(keys, options),
  );

const posts = program.command('posts').description('the blog');
posts
  .command('import')
  .description('bring in a Hugo or Jekyll site, a folder of Markdown, or a Ghost or WordPress export')
  .argument('<path>')
  .option('--dry-run', 'print the report and change nothing')
  .option('--media <dir>', "the old blog's uploads folder")
  .option('--publish-held', 'publish the drafts that an earlier import held for a membership plugin')
  .action(async (path: string, options: ImportFlags) =>
    (await import('./posts-import')).postsImport(path, options),
  );
posts
  .command('export')
  .description('write every post as Markdown, with its images, to a new folder')
  .argument('<dir>')
  .action(async (folder: string) => (await import('./posts-export')).postsExport(folder));

const site = program.command('site').description('the copy, brand, pages, people, files and redirects');
site
  .command('export')
  .description('write the site to a folder, as text files that you can edit')
  .argument('<dir>')
  .option('--force', 'replace files in the folder that differ')
  .action(async (folder: string, options: { force?: boolean }) =>
    (await import('./site-export')).siteExport(folder, options),
  );
site
  .command('import')
  .description('publish such a folder or any part of one, and leave the rest of the site alone')
  .argument('<dir>')
  .option('--dry-run', 'print the report and change nothing')
  .option('--force', 'also replace what was changed on the site since the export')
  .action(async (path: string, options: { dryRun?: boolean; force?: boolean }) =>
    (await import('./site-import')).siteImport(path, options),
  );

const claims = program.command('claims').description('what the site states about the firm');
claims
  .command('list')
  .description('print each claim, and whether it is on and confirmed')
  .option('--json', 'print JSON')
  .action(async (options: { json?: boolean }) => (await import('./claims')).claimsList(options));
claims
  .command('on')
  .description('put a claim on the site, and confirm that it is true')
  .argument('<id>')
  .action(async (id: string) => (await import('./claims')).claimsOn(id));
claims
  .command('off')
  .description('take a claim off every page')
  .argument('<id>')
  .action(async (id: string) => (await import('./claims')).claimsOff(id));

program
  .command('analytics')
  .description('page views')
  .command('rebuild')
  .description('recompute the totals from the single views')
  .action(async () => (await import('./analytics-rebuild')).analyticsRebuild());

program
  .command('backup')
  .description('write all data to one file, and verify it')
  .argument('<file>')
  .action(async (file: string) => (await import('./backup')).backup(file));

program
  .command('backup-folder')
  .description('print the folder of the daily backups')
  .action(async () => (await import('./backup-folder')).printBackupFolder());

program
  .command('restore')
  .description('load a backup into SQLite or PostgreSQL')
  .argument('<file>')
  .option('--force', 'replace the data that the database holds, after backing it up')
  .option('--identity <key-file>', 'the private key that opens an encrypted backup')
  .action(async (file: string, options: { force?: boolean; identity?: string }) =>
    (await import('./restore')).restore(file, options),
  );

await program.parseAsync().catch(exitWith);
