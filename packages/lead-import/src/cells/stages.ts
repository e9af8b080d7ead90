import type { EnquiryStatus } from '@postern/contracts/workflow';
import { indexSpellings, simplifyName } from '../names';

/** These are Postern's own words, the default stages of HubSpot and Pipedrive, and words that mean only one thing. */
const stageByWord = indexSpellings<EnquiryStatus>({
  new: 'new, open, lead, new lead, lead in, prospect, inquiry, enquiry, idea',
  replied: 'replied, contacted, contact made, appointment scheduled, meeting scheduled, call scheduled',
  qualified: `qualified, qualified to buy, presentation scheduled, decision maker bought-in, demo scheduled,
    prospect qualified, needs defined, scoping`,
  proposal: `proposal, proposal sent, proposal made, quoted, quote sent, contract sent, negotiation, negotiating,
    negotiations started, in negotiation`,
  won: 'won, closed won, signed, contract signed',
  lost: 'lost, closed lost',
});

export function findStage(word: string): EnquiryStatus | undefined {
  // HubSpot can put the pipeline after a stage.
  const name = simplifyName(word.replace(/\([^()]{0,80}pipeline\)$/i, ''));
  // A question mark or a cross can reverse a word, so only ordinary punctuation is ignored.
  return /^[\p{L}\p{N}\s().:/_–-]*$/u.test(word) ? stageByWord.get(name) : undefined;
}
