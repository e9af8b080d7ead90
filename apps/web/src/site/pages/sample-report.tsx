import { sampleReport } from '@postern/content/sample-report';
import type { ReactNode } from 'react';
import { classes } from '../../ui/classes';
import { Details } from '../../ui/details';
import { stack } from '../../ui/layout.css';
import { Table } from '../../ui/table';
import { tag } from '../../ui/tag.css';
import * as text from '../../ui/text.css';
import { FullFinding, RetestTag, SeverityTag } from '../features/findings/finding';
import { findingLink } from '../features/findings/finding.css';
import { ClosingSection } from '../features/layout/closing-section';
import { Hero, requestAssessmentButton } from '../features/layout/hero';
import { Bullets } from '../features/layout/points';
import { Section } from '../features/layout/section';
import { sheet, sheetBody, sheetHead } from '../features/layout/sheet.css';
import type { Page } from '../page';

const { title, lead, notice, cover, summary, scope, findings, retest, closing } = sampleReport;

function Cover(): ReactNode {
  return (
    <div className={sheet}>
      <div className={sheetHead}>
        <p className={text.label}>Assessment report</p>
        <span className={tag.accent}>Fictional</span>
      </div>
      <div className={sheetBody}>
        <p className={text.note}>{notice}</p>
        <Details entries={Object.fromEntries(cover.map(({ label, value }) => [label, value]))} />
      </div>
    </div>
  );
}

function SampleReport(): ReactNode {
  return (
    <>
      <Hero
        eyebrow="The deliverable"
        title={title}
        lead={lead}
        aside={<Cover />}
        particles="low"
        actions={requestAssessmentButton}
      />
      <Section number={1} title="Summary" layout="side">
        <div className={stack.loose}>
          <div className={stack.normal}>
            {summary.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </div>
          <Table
            caption="Findings by severity"
            columns={['Finding', 'ID', 'Severity']}
            onPhone="inline"
            rows={findings.map((finding) => [
              finding.title,
              <a href={`#${finding.id}`} className={classes(text.link, findingLink)}>
                <span className={text.identifier}>{finding.id}</span>
              </a>,
              <SeverityTag finding={finding} />,
            ])}
          />
        </div>
      </Section>
      <Section number={2} title="Scope" lead={scope.method} layout="side">
        <div className={stack.loose}>
          <Table
            caption="Assets in scope"
            columns={['Asset', 'What it is', 'Access']}
            rows={scope.assets.map(({ asset, description, access }) => [
              <span className={text.identifier}>{asset}</span>,
              description,
              access,
            ])}
          />
          <div className={stack.tight}>
            <h3 className={text.label}>Not tested</h3>
            <Bullets items={scope.excluded} />
          </div>
        </div>
      </Section>
      <Section number={3} title="Findings" layout="side">
        <div className={stack.loose}>
          {findings.map((finding) => (
            <FullFinding key={finding.id} finding={finding} />
          ))}
        </div>
      </Section>
      <Section number={4} title="Retest" layout="side">
        <div className={stack.loose}>
          <p>{retest}</p>
          <Table
            caption="Retest results"
            columns={['Finding', 'ID', 'Result']}
            onPhone="inline"
            rows={findings.map((finding) => [
              finding.title,
              <span className={text.identifier}>{finding.id}</span>,
              <RetestTag finding={finding} />,
            ])}
          />
        </div>
      </Section>
      <ClosingSection {...closing} />
    </>
  );
}

export const page: Page = { Component: SampleReport, meta: () => sampleReport.meta };
