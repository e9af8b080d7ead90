import { about } from '@postern/content/about';
import type { ReactNode } from 'react';
import { useSettings } from '../../shared/page-state';
import * as text from '../../ui/text.css';
import { ClosingSection } from '../features/layout/closing-section';
import { Hero, requestAssessmentButton } from '../features/layout/hero';
import { factValue } from '../features/layout/points.css';
import { Section } from '../features/layout/section';
import { sheet, sheetBody, sheetHead } from '../features/layout/sheet.css';
import type { Page } from '../page';
import * as styles from './about.css';

function Team(): ReactNode {
  return (
    <div className={sheet}>
      <div className={sheetHead}>
        <h2 className={text.label}>Who does the testing</h2>
      </div>
      <dl className={sheetBody}>
        {about.stats.map(({ value, label }) => (
          <div key={label} className={styles.stat}>
            <dt className={text.muted}>{label}</dt>
            <dd className={factValue}>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function About(): ReactNode {
  const { name, founderName } = useSettings();
  const { role, description } = about.leadership;
  return (
    <>
      <Hero
        eyebrow="The firm"
        aside={<Team />}
        title={about.title}
        lead={about.lead}
        particles="medium"
        actions={requestAssessmentButton}
      />
      {[about.mission, about.vision].map((statement, index) => (
        <Section key={statement.title} number={index + 1} title={statement.title} layout="side">
          <p className={styles.statement}>{statement.description}</p>
        </Section>
      ))}
      <Section number={3} title="Timeline" isBand>
        <ol className={styles.timeline}>
          {about.timeline.map((milestone) => (
            <li key={milestone.title} className={styles.milestone}>
              <p className={text.accentLabel}>{milestone.year}</p>
              <h3 className={text.title}>{milestone.title}</h3>
              <p className={text.muted}>{milestone.description}</p>
            </li>
          ))}
        </ol>
      </Section>
      <Section number={4} title="Leadership" layout="side">
        <div className={sheet}>
          <div className={sheetHead}>
            <p className={text.label}>{founderName ? role : name}</p>
          </div>
          <div className={sheetBody}>
            <h3 className={text.title}>{founderName ?? role}</h3>
            <p className={text.muted}>{description}</p>
          </div>
        </div>
      </Section>
      <ClosingSection {...about.closing} />
    </>
  );
}

export const page: Page = { Component: About, meta: () => about.meta };
