import { labels } from '../labels';
import {
  choice,
  code,
  group,
  line,
  list,
  matching,
  optional,
  paragraph,
  shortTexts,
  toggle,
  whileClaimed,
} from './builders';
import { closing, emptyListHint, isOn, meta, opening } from './parts';

export const severities = ['Critical', 'High', 'Medium', 'Low'] as const;

const idRule = matching(/^[\w.-]+$/, 'letters, digits and hyphens');

export const findingSchema = group('Finding', {
  title: line('Title', 'Say what an attacker can do.', 150),
  id: line('ID', 'Such as F-01.', 12, idRule),
  severity: choice('Severity', 'It should follow from the score.', severities),
  cvss: group('CVSS', {
    score: line('Score', 'From 0.0 to 10.0.', 4, matching(/^(10|\d)(\.\d)?$/, 'a number such as 8.1')),
    vector: line('Vector', 'The metrics behind the score.', 200),
  }),
  weakness: line('Weakness', 'Such as CWE-639.', 40),
  standard: line('Standard', 'Such as OWASP API1:2023.', 40),
  asset: line('Asset', 'Use a host at example.com.'),
  summary: paragraph('Summary', 'What you did, and what happened.', 1000),
  impact: paragraph('Impact', 'What it means for the client.', 1000),
  cause: group('Cause', {
    place: line('Place', 'The file and line.'),
    note: line('Note', 'What the code does wrong.', 200),
  }),
  evidence: list(
    'Evidence',
    'Up to 9 lines of 38 characters fit a phone.',
    group('Line', {
      text: optional(code('Text', 'Spaces are kept.', 120)),
      marked: toggle('Marked', 'Mark the lines that prove the flaw.'),
    }),
    24,
  ),
  fix: paragraph('Fix', 'What to change.'),
  retest: whileClaimed(
    'retests',
    group('Retest', {
      status: choice('Result', 'What the retest showed.', ['Fixed', 'Partly fixed', 'Risk accepted']),
      note: optional(paragraph('Note', 'One or two sentences.')),
    }),
  ),
});

export const sampleReportSchema = group('Sample report', {
  isOn,
  ...opening,
  notice: paragraph('Notice', 'It says that the report is fictional.'),
  cover: list(
    'Cover',
    'These facts stand beside the heading.',
    group('Fact', { label: line('Name', 'One or two words.', 24), value: line('Value', 'A few words.') }),
  ),
  summary: list('Summary', emptyListHint, paragraph('Paragraph', 'Written for an executive.', 1500)),
  scope: group('Scope', {
    method: optional(paragraph('Method', 'How the test was done.', 1500)),
    assets: list(
      'Assets',
      emptyListHint,
      group('Asset', {
        asset: line('Asset', 'Use a host at example.com.', 32),
        description: line('What it is', 'A few words.', 150),
        access: line('Access', 'What the testers were given.', 150),
      }),
    ),
    excluded: list('Not tested', emptyListHint, line('Item', 'One line.', 200)),
  }),
  findings: list('Findings', 'List the most severe first.', findingSchema, 20),
  featuredFinding: optional(
    line('Finding on the home page', 'The ID of the one beside the headline. Empty shows none.', 12, idRule),
  ),
  retest: whileClaimed('retests', optional(paragraph('Retest', 'What held, and what stays open.', 1500))),
  closing,
  meta,
  labels: shortTexts(labels.sampleReport),
  retestLabels: whileClaimed('retests', shortTexts(labels.retest, 'Labels of the retest')),
});
