import type { MailTestStep } from '@postern/contracts/mail-test';
import type { ReactNode } from 'react';
import { reveal } from '../../../shared/focus';
import { classes } from '../../../ui/classes';
import { Notice } from '../../../ui/notice';
import { tag } from '../../../ui/tag.css';
import { muted } from '../../../ui/text.css';
import { testProblem, testStep } from './settings.css';

const states = {
  passed: { label: 'Passed', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  skipped: { label: 'Skipped', tone: 'plain' },
} as const;

function summarize(steps: readonly MailTestStep[]): string {
  const failed = steps.find(({ state }) => state === 'failed');
  if (failed) return `The test failed at: ${failed.label}.`;
  return steps.every(({ state }) => state === 'passed')
    ? 'Mail works. The test was sent, and came back.'
    : 'What is set up works.';
}

export function MailTestResult({ steps }: { steps: readonly MailTestStep[] }): ReactNode {
  return (
    <div ref={reveal}>
      <Notice tone={steps.some(({ state }) => state === 'failed') ? 'error' : 'success'}>
        <strong>{summarize(steps)}</strong>
        <ol aria-label="Steps of the test">
          {steps.map(({ step, label, state, problem }) => (
            <li key={step} className={testStep}>
              <span className={classes(state === 'skipped' && muted)}>{label}</span>
              <span className={tag[states[state].tone]}>{states[state].label}</span>
              {problem && <p className={testProblem}>{problem}</p>}
            </li>
          ))}
        </ol>
      </Notice>
    </div>
  );
}
