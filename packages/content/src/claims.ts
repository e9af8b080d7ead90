/** A claim is a statement about the firm that the default copy makes, and that Postern cannot check. */
export interface Claim {
  readonly id: string;
  readonly statement: string;
  /** While the claim is off, these phrases are replaced first, so that the sentences around them still read well. */
  readonly rewrites?: Readonly<Record<string, string>>;
  /** An item that has one of these as its title is then left out of the list that it was shipped in. */
  readonly titles?: readonly string[];
  /** So is any sentence or item that still matches this. It finds the claim in the owner's own words too. */
  readonly pattern: RegExp;
}

/** A claim's id is stored in the database and typed in commands, so it never changes. */
export const claims: readonly Claim[] = [
  {
    id: 'soc2',
    statement: 'The service runs on a SOC2 Type II platform.',
    pattern: /\bSOC[ -]?(2|II)[ ,-]+(Type|certif|attest|audited|accredited|compliant|platform)/i,
  },
  {
    id: 'data-protection',
    statement: 'Client data is encrypted, isolated, and held in US data centers.',
    titles: ['Data Security', 'Data Isolation', 'Encryption'],
    pattern: /\b(US|U\.S\.) data cent(er|re)/i,
  },
  {
    id: 'portal',
    statement: 'Clients get a portal, with Jira and API integration.',
    rewrites: {
      'findings delivered through a client portal, Jira, and an API':
        'each finding delivered once it is confirmed',
      'appears in the portal with': 'reaches you with',
    },
    titles: ['DevOps Integration', 'Integration'],
    pattern: /\b(client|customer|our|the) portal\b/i,
  },
  {
    id: 'principal',
    statement: 'Every engineer is at principal level.',
    rewrites: {
      'carried out by principal-level engineers': 'carried out by hand',
      'testing by principal-level engineers': 'testing by hand',
      'by principal-level ': 'by ',
      'Principal-level engineers test': 'Our engineers test',
      'A principal-level engineer': 'An engineer',
    },
    titles: ['Expert-Only Team'],
    pattern: /\bprincipal[- ]level\b/i,
  },
  {
    id: 'citizens',
    statement: 'Every engineer is a US citizen.',
    pattern: /\b(US|U\.S\.|American) citizen/i,
  },
  {
    id: 'experience',
    statement: 'The engineers average 15+ years of experience.',
    rewrites: {
      ' who average 15+ years of experience': ' who test by hand',
      ' and average 15+ years of experience': '',
    },
    pattern: /\b15\+ ?years/i,
  },
  {
    id: 'one-project',
    statement: 'An engineer works on one project at a time.',
    rewrites: {
      'who work on one project at a time': 'who test by hand and explain what they find',
      ', one project at a time': ', with evidence for every finding',
    },
    titles: ['Focused Testing'],
    pattern: /\bone project at a time|\bproject per engineer/i,
  },
  {
    id: 'reply',
    statement: 'Every inquiry gets a reply within 24 hours.',
    rewrites: {
      'answer inquiries within 24 hours and ': '',
      'every inquiry within 24 hours': 'every inquiry',
      'will reply within 24 hours': 'will reply by email',
      'get back to you within 24 hours': 'get back to you as soon as possible',
    },
    pattern: /\b(repl|answer|respon|get back)[^.]{0,500}\b24[ -]?h|\b24[ -]?h[^.]{0,500}\b(repl|respon)/i,
  },
  {
    id: 'kickoff',
    statement: 'Testing starts within 48 hours of an agreed scope.',
    rewrites: {
      ', with test kickoff within 48 hours': '',
      ' and can kick off within 48 hours of an agreed scope': '',
      ' and kick off testing within 48 hours of an agreed scope, so a test can fit ahead of a release or an audit':
        '',
      'within 48 hours of an agreed scope, or on a later date that suits you':
        'on the date that we agree with you',
    },
    pattern: /\b(kick|start|begin)[^.]{0,500}\b48[ -]?h|\b48[ -]?h[^.]{0,500}\b(kick|start)/i,
  },
  {
    id: 'retests',
    statement: 'The firm tests its clients’ fixes again.',
    rewrites: {
      'five findings with evidence and CVSS scores, and retest results':
        'and five findings with evidence and CVSS scores',
      'rate its severity, and record what the retest showed': 'and rate its severity',
      'At retest, both serious flaws were fixed. Two actions remain: finish restricting webhook traffic (F-04), and review':
        'Besides the fixes, we advise a review of',
      'recommend limits that hold even when the model is fooled, and measure again once those limits are in place':
        'and recommend limits that hold even when the model is fooled',
      'Replay Against the Fix': 'Hand Over the Evidence',
      'Find Variants, Verify Patches': 'Find the Variants',
      ' Once it is deployed, we attempt the same path again.': '',
      ' After rollout, we repeat the escapes and escalations that had succeeded.': '',
      ' Techniques that went unnoticed are run again while your team tunes its detections.': '',
      ' When a fix ships, we replay them and try sibling endpoints that depend on the same check.': '',
      ' When a fix ships, it joins the next round of testing.': '',
      ' We then read each patch and try to bypass it.': '',
    },
    pattern: /\bre-?test/i,
  },
  {
    id: 'direct-contact',
    statement: 'Clients talk directly with the engineer who tests.',
    pattern: /\bdirectly (with|to) (the|your|our) (engineer|tester)/i,
  },
  {
    id: 'founded',
    statement: 'The firm was founded in 2022.',
    rewrites: {
      ', founded in 2022 and staffed': ' staffed',
      'the US since 2022': 'the US',
      ' Est. 2022.': '',
    },
    pattern: /\b(founded|established|est\.)( in)? 2022\b|\b2022 founded/i,
  },
  {
    id: 'timeline',
    statement: 'The firm added AI/ML assessments in 2025.',
    pattern: /\bAI\/ML Model Security Assessments\b/,
  },
  {
    id: 'independent',
    statement: 'The firm is privately held, with no venture backing.',
    rewrites: {
      'A privately held US': 'A US',
      'Independent US penetration': 'US penetration',
      'Privately held in the US': 'Based in the US',
      'privately held in the US': 'based in the US',
      'a privately held penetration testing firm, with no venture backing': 'a penetration testing firm',
    },
    titles: ['Independent and Boutique'],
    pattern: /\bprivately held\b|\bno venture\b/i,
  },
];
