import { enquirySchema } from '@postern/contracts/enquiry';
import { reportSchema } from '@postern/contracts/report';
import { parseFormValues, type FormValues } from '@postern/contracts/submission';
import type { Client } from '../../platform/client';
import { validate } from '../../platform/errors';
import type { Sender, SubmissionService } from '../inbox/submission.service';
import type { PageDataService } from './page-data.service';

/** Submits a form that a browser posted without JavaScript, under the same rules as the REST routes. */
export class PlainFormService {
  constructor(
    private readonly submissions: SubmissionService,
    private readonly pageData: PageDataService,
  ) {}

  async submitEnquiry(values: FormValues, client: Client): Promise<void> {
    await this.submissions.submitEnquiry(
      validate(enquirySchema, parseFormValues(values)),
      this.toSender(client),
    );
  }

  async submitReport(values: FormValues, client: Client): Promise<void> {
    await this.submissions.submitReport(
      validate(reportSchema, parseFormValues(values)),
      this.toSender(client),
    );
  }

  /** A cached page cannot hold an idempotency key, so the same text on the same day counts as a repeat. */
  private toSender(client: Client): Sender {
    return { client, idempotencyKey: `form ${this.pageData.today()}` };
  }
}
