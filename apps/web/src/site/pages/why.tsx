import { why } from '@postern/content/why';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSettings } from '../../shared/page-state';
import { Table } from '../../ui/table';
import { muted } from '../../ui/text.css';
import { ClosingSection } from '../features/layout/closing-section';
import { Hero, requestAssessmentButton } from '../features/layout/hero';
import { Columns } from '../features/layout/points';
import { Section } from '../features/layout/section';
import { fillSiteName, type Page } from '../page';
import { ours, tick } from './why.css';

function Why(): ReactNode {
  const { name } = useSettings();
  const { comparison, benefits } = why;
  return (
    <>
      <Hero
        eyebrow="Why us"
        title={fillSiteName(why.title, name)}
        lead={why.lead}
        particles="low"
        actions={requestAssessmentButton}
      />
      <Section number={1} title={comparison.title} lead={comparison.lead}>
        <Table
          caption={comparison.title}
          columns={['Feature', name, comparison.othersLabel]}
          onPhone="paired"
          rows={comparison.rows.map(({ feature, us, others }) => [
            feature,
            <span className={ours}>
              <Check size={16} className={tick} />
              {us}
            </span>,
            <span className={muted}>{others}</span>,
          ])}
        />
      </Section>
      <Section number={2} title={benefits.title} layout="side" isBand>
        <Columns points={benefits.items} across="two" />
      </Section>
      <ClosingSection {...why.closing} />
    </>
  );
}

export const page: Page = { Component: Why, meta: () => why.meta };
