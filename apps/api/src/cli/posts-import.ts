import { postPath } from '@postern/contracts/blog-paths';
import type { Outcome } from '../modules/posts/import/import.service';
import { loadConfig, loadReadOnlyConfig, withServices } from './context';
import { printEscaped } from './control-characters';
import { showProgress } from './show-progress';

const labels: Record<Outcome['kind'], string> = {
  published: 'imported',
  scheduled: 'scheduled',
  draft: 'draft',
  page: 'draft page',
  known: 'already here',
  skipped: 'skipped',
};

function printReportLine(label: string, { file, line }: { file: string; line?: number }, text: string): void {
  printEscaped(`${label.padEnd(13)}${file}${line ? `:${line}` : ''}  ${text.replace(/\s+/g, ' ')}`);
}

export interface ImportFlags {
  readonly dryRun?: boolean;
  readonly media?: string;
  readonly publishHeld?: boolean;
}

export async function postsImport(path: string, { dryRun, media, publishHeld }: ImportFlags): Promise<void> {
  await withServices(
    async ({ fileImports, importer, pageData }) => {
      const view = await pageData.view();
      const { kind, advice, membershipPlugin, outcomes } = await importer.open({
        path,
        mediaDir: media,
        isDryRun: dryRun,
        publishHeld,
        isOwnRoute: (oldPath) => view.serves(oldPath),
        addFile: (file, isSecret) => fileImports.add(file, { isSecret, isDryRun: dryRun || publishHeld }),
        onProgress: (done, count) => showProgress(`Read ${done} of ${count}`),
      });
      console.log(`Reading ${path} (${kind})`);
      if (advice) printEscaped(advice);
      const counts = { published: 0, scheduled: 0, draft: 0, page: 0, known: 0, skipped: 0, remarks: 0 };
      for await (const outcome of outcomes) {
        showProgress('');
        const urlSuffix = ['published', 'scheduled'].includes(outcome.kind)
          ? ` -> ${postPath(outcome.slug ?? '')}`
          : '';
        printReportLine(labels[outcome.kind], outcome, outcome.description + urlSuffix);
        for (const remark of outcome.remarks) printReportLine('  note', remark, remark.message);
        counts[outcome.kind] += 1;
        counts.remarks += outcome.remarks.length;
      }
      console.log(
        `Published: ${counts.published}. Scheduled: ${counts.scheduled}. Drafts: ${counts.draft + counts.page}. Already here: ${counts.known}. Skipped: ${counts.skipped}. Notes: ${counts.remarks}.`,
      );
      if (membershipPlugin && !publishHeld)
        console.log(
          `The blog used ${membershipPlugin}, and its export does not say which posts were for members, so the posts are held as drafts. In the admin, delete or edit those that were. Then run this command again with --publish-held, which publishes the rest.`,
        );
      if (dryRun) console.log('This was a dry run. Nothing was changed.');
    },
    dryRun ? loadReadOnlyConfig() : loadConfig(),
  );
}
