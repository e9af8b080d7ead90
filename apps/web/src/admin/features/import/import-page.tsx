import { countRecords } from '@postern/contracts/lead-batch';
import type { ReactNode } from 'react';
import { useSettings } from '../../../shared/page-state';
import { classes } from '../../../ui/classes';
import { row, stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { note } from '../../../ui/text.css';
import { ClientsHeader } from '../../shared/clients-header';
import { FileButton } from '../../shared/file-button';
import { narrow } from '../../shared/page.css';
import { useUnloadWarning } from '../../shared/use-unload-warning';
import { chooseFiles, findUnfinished, useImport } from './import-store';
import * as styles from './import.css';
import { Preview } from './preview';
import { RunStatus } from './run-status';

export function ImportPage(): ReactNode {
  const { timeZone } = useSettings();
  const { files, options, preview, run, isReading = false, hasFailedToRead } = useImport();
  const isSending = run?.state === 'sending';
  const unfinished = files.length === 0 && findUnfinished();
  useUnloadWarning(isSending);
  return (
    <>
      <ClientsHeader name="Import" />
      <div className={classes(stack.loose, styles.page)}>
        <div className={classes(stack.normal, narrow)}>
          {files.length === 0 && (
            <p className={note}>
              Choose your deals, contacts and companies from HubSpot or Pipedrive, all at once, or a
              spreadsheet. They can be CSV or .xlsx. You see a preview first, and nobody gets a mail.
            </p>
          )}
          {unfinished && (
            <Notice>{`The import of ${unfinished.names.join(', ')} has not finished. Choose the same files to go on. Your choices are kept, and nothing is added twice.`}</Notice>
          )}
          {hasFailedToRead && (
            <Notice tone="error">
              The files could not be read. Check your connection, reload this page and choose them again.
            </Notice>
          )}
          {run && preview && <RunStatus run={run} recordCount={countRecords(preview)} />}
          {!isSending && (
            <div className={row}>
              <FileButton
                multiple
                look={files.length > 0 ? 'secondary' : 'primary'}
                onFiles={(chosen) => chooseFiles(chosen, timeZone)}
              >
                {files.length > 0 ? 'Choose Other Files' : 'Choose Files'}
              </FileButton>
              <p role="status" className={note}>
                {isReading && !preview && 'Reading the files...'}
              </p>
            </div>
          )}
        </div>
        {!run && preview && options && <Preview preview={preview} options={options} isReading={isReading} />}
      </div>
    </>
  );
}
