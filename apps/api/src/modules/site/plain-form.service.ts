import { enquirySchema } from '@postern/contracts/enquiry';
import { reportSchema } from '@postern/contracts/report';
import { casePrefix } from '@postern/contracts/site-paths';
import { parseFormValues, type FormValues } from '@postern/contracts/submission';
import { type Client } from '../../platform/client';
import { validate } from '../../platform/errors';
import type { IncomingFile } from '../inbox/attachment.service';
import type { Sender, SubmissionService } from '../inbox/submission.service';
import type { PageDataService } from './page-data.service';

export interface PlainPost {
  readonly client: Client;
  readonly files: AsyncIterable<IncomingFile>;
  /** The values are complete once the files have been read. */
  readonly readValues: () => FormValues;
}

/** Submits a form that a browser posted without JavaScript, under the same rules as the REST routes. */
export class PlainFormService {
  constructor(
    private readonly submissions: SubmissionService,
    private readonly pageData: PageDataService,
  ) {}

  async submitEnquiry({ files, readValues, client }: PlainPost): Promise<void> {
    await this.submissions.submitEnquiry(
      () => validate(enquirySchema, parseFormValues(readValues())),
      this.toSender(client),
      files,
    );
  }

  /** Gives the token of the report's private link. */
  async submitReport({ files, readValues, client }: PlainPost): Promise<string> {
    const sender = { ...this.toSender(client), isKeyKnown: true };
    const { caseUrl } = await this.submissions.submitReport(
      () => validate(reportSchema, parseFormValues(readValues())),
      sender,
      files,
    );
    return new URL(caseUrl).pathname.slice(casePrefix.length);
  }

  /** A cached page cannot hold an idempotency key, so the same text on the same day counts as a repeat. */
  private toSender(client: Client): Sender {
    return { client, idempotencyKey: `form ${this.pageData.today()}` };
  }
}
