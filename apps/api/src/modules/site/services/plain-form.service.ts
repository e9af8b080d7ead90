import { enquirySchema } from '@postern/contracts/enquiry';
import { reportSchema } from '@postern/contracts/report';
import { casePrefix } from '@postern/contracts/site-paths';
import { parseFormValues } from '@postern/contracts/submission';
import { type Client } from '../../../platform/client';
import { validate } from '../../../platform/errors';
import type { Sender, SubmissionService } from '../../inbox/intake/submission.service';
import type { PageDataService } from './page-data.service';
import type { PlainPost } from './plain-post';

/** Submits a form that a browser posted without JavaScript, under the same rules as the REST routes. */
export class PlainFormService {
  constructor(
    private readonly submissions: SubmissionService,
    private readonly pageData: PageDataService,
  ) {}

  async submitEnquiry(post: PlainPost, client: Client): Promise<void> {
    await this.submissions.submitEnquiry(
      () => validate(enquirySchema, parseFormValues(post.readValues())),
      this.toSender(client),
      post.readFiles(),
    );
  }

  /** Gives the token of the report's private link. */
  async submitReport(post: PlainPost, client: Client): Promise<string> {
    const sender = { ...this.toSender(client), isKeyKnown: true };
    const { caseUrl } = await this.submissions.submitReport(
      () => validate(reportSchema, parseFormValues(post.readValues())),
      sender,
      post.readFiles(),
    );
    return new URL(caseUrl).pathname.slice(casePrefix.length);
  }

  /** A cached page cannot hold an idempotency key, so the same text on the same day counts as a repeat. */
  private toSender(client: Client): Sender {
    return { client, idempotencyKey: `form ${this.pageData.today()}` };
  }
}
