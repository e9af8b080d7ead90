import type { homeSchema } from './schema/pages';
import type { Defaults } from './schema/parts';

export const home: Defaults<typeof homeSchema> = {
  meta: {
    title: 'Penetration Testing and Security Assessments',
    description:
      'Penetration testing of applications, APIs, cloud, networks, and AI systems by principal-level US engineers, with test kickoff within 48 hours.',
  },
  hero: {
    eyebrow: 'Independent US penetration testing',
    headline: 'Distinguished Security Assessment Services',
    lead: 'Principal-level engineers test your applications, cloud, networks, and AI systems by hand. Every finding comes with evidence and a fix.',
  },
  facts: [
    { value: '15+', label: 'Years of experience, on average' },
    { value: '100%', label: 'US citizen engineers' },
    { value: '48h', label: 'From agreed scope to kickoff' },
    { value: '1', label: 'Project per engineer at a time' },
  ],
  whatWeDo: {
    title: 'What We Do',
    lead: 'Each assessment answers a specific question about your systems. Start with the one you cannot yet answer with evidence.',
    items: [
      {
        title: 'Web & API Security Assessment',
        description: 'Can one customer read or change data that belongs to another?',
        service: 'application-penetration-testing',
      },
      {
        title: 'Mobile Application Assessment',
        description: 'What does your app give away on a lost phone or a hostile network?',
        service: 'application-penetration-testing',
      },
      {
        title: 'Cloud Security Assessment',
        description: 'How far does one leaked access key reach across your accounts?',
        service: 'cloud-penetration-testing',
      },
      {
        title: 'Network Infrastructure Testing',
        description: 'What stands between one compromised laptop and control of your domain?',
        service: 'network-penetration-testing',
      },
      {
        title: 'Red Team Operations',
        description: 'Would your team detect and remove an intruder who is trying to stay quiet?',
        service: 'network-penetration-testing',
      },
      {
        title: 'AI/ML Security Assessment',
        description: 'What can a planted instruction make your agent disclose or do?',
        service: 'ai-ml-penetration-testing',
      },
    ],
  },
  services: {
    title: 'Our Services',
    lead: 'Scope one area or combine several. Each draws on public standards, so you can check our coverage for yourself.',
    cards: [
      {
        title: 'Web Application Security',
        description:
          'Manual testing of every user role against OWASP ASVS 5.0, including the workflows specific to your product.',
        icon: 'application',
        bullets: [
          'Authentication and sessions',
          'Access control',
          'Injection and cross-site scripting',
          'Business logic abuse',
        ],
        service: 'application-penetration-testing',
      },
      {
        title: 'API Security Testing',
        description:
          'REST, GraphQL, and gRPC operations checked by role and tenant against the OWASP API Security Top 10.',
        icon: 'api',
        bullets: [
          'Object-level authorization',
          'OAuth and JWT validation',
          'Rate and resource limits',
          'Undocumented endpoints',
        ],
        service: 'api-penetration-testing',
      },
      {
        title: 'Mobile Application Testing',
        description:
          'iOS and Android builds decompiled, instrumented, and tested against OWASP MASVS, along with the services they call.',
        icon: 'mobile',
        bullets: [
          'On-device data storage',
          'Certificate validation',
          'Deep links and WebViews',
          'Biometric authentication',
        ],
        service: 'application-penetration-testing',
      },
      {
        title: 'Cloud Security Assessment',
        description:
          'AWS, GCP, and Azure reviewed against CIS Benchmarks, then attacked from the position of one compromised identity.',
        icon: 'cloud',
        bullets: [
          'IAM privilege escalation',
          'Exposed storage and secrets',
          'Cross-account trust',
          'Audit log coverage',
        ],
        service: 'cloud-penetration-testing',
      },
      {
        title: 'Container & Orchestration',
        description:
          'Kubernetes tested from inside a pod and against its CIS Benchmark, plus the pipeline that builds your images.',
        icon: 'container',
        bullets: [
          'Container escape',
          'RBAC and admission control',
          'Namespace isolation',
          'Image supply chain',
        ],
        service: 'container-penetration-testing',
      },
      {
        title: 'Network Infrastructure',
        description:
          'External and internal testing that follows NIST SP 800-115, from the first exposed service to your critical systems.',
        icon: 'network',
        bullets: [
          'Perimeter and remote access',
          'Active Directory attack paths',
          'Credential theft and relay',
          'Segmentation testing',
        ],
        service: 'network-penetration-testing',
      },
      {
        title: 'Source Code Analysis',
        description:
          'A manual review of your security-critical code, with each finding tied to a file, a line, and a CWE.',
        icon: 'code',
        bullets: [
          'Untrusted data flows',
          'Authorization logic',
          'Cryptography and secrets',
          'Variants of known flaws',
        ],
        service: 'application-penetration-testing',
      },
      {
        title: 'Red Team Operations',
        description:
          'A covert exercise toward one agreed objective, mapped to MITRE ATT&CK and replayed afterward with your defenders.',
        icon: 'target',
        bullets: [
          'Phishing or assumed breach',
          'Lateral movement',
          'Simulated data theft',
          'Detection and response review',
        ],
        service: 'network-penetration-testing',
      },
      {
        title: 'Emerging Technologies',
        description:
          'LLM applications, agents, and MCP servers tested against the OWASP Top 10 for LLM Applications and MITRE ATLAS.',
        icon: 'model',
        bullets: [
          'Prompt injection',
          'Agent and tool permissions',
          'MCP security reviews',
          'Retrieval data leakage',
        ],
        service: 'ai-ml-penetration-testing',
      },
    ],
  },
  why: {
    title: 'Why Choose {product}',
    lead: 'A penetration test depends on who performs it. Ours are run by principal-level engineers who work on one project at a time.',
    points: [
      {
        title: 'Full-Stack Expertise',
        description:
          'We follow a flaw across layers: from a web request to the container that served it, and on to the cloud role that container holds.',
      },
      {
        title: 'Industry Specialization',
        description:
          'Test cases start from what an attacker wants in your sector, whether that is a redirected payment, a patient record, or another tenant’s data.',
      },
      {
        title: 'Actionable Results',
        description:
          'Each finding gives the steps to reproduce it, the impact we demonstrated, and a specific fix. A developer can work from it without a meeting.',
      },
      {
        title: 'Cooperative Approach',
        description:
          'You talk directly with the engineer doing the testing. We raise serious findings as we confirm them, and review proposed fixes with your developers.',
      },
      {
        title: 'Proven Methodology',
        description:
          'Our test plans draw on OWASP, NIST, CIS, and MITRE publications. The eight steps of every service are on this site for you to read first.',
      },
      {
        title: 'Compliance Experience',
        description:
          'We scope and document tests to serve as evidence for your SOC 2, ISO 27001, PCI DSS, HIPAA, and GDPR programs.',
      },
    ],
  },
  deliverable: {
    title: 'What You Receive',
    lead: 'One report serves the executive who decides, the developer who fixes, and the auditor who checks. Read a sample before you talk to us.',
    points: [
      {
        title: 'Summary and scope',
        description: 'What an attacker could do, what to fix first, and what was left untested.',
      },
      {
        title: 'Reproducible findings',
        description: 'The evidence, CVSS vector, root cause, and recommended fix for each flaw.',
      },
      {
        title: 'Retest results',
        description: 'Which fixes held when we tried again, and which risks remain open.',
      },
    ],
  },
  closing: {
    title: 'Ready to Reduce Material Risk?',
    description: 'Schedule a consultation to discuss your security assessment needs.',
  },
};
