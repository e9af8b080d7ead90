import type { ServiceId } from './service-ids';
import type { Service } from './types';

/** The short copy for cards, links and dropdowns. The long copy is in `services/`. */
type ServiceSummary = Pick<Service, 'id' | 'title' | 'shortTitle' | 'description' | 'icon' | 'technologies'>;

export const catalogue: Readonly<Record<ServiceId, ServiceSummary>> = {
  'cloud-penetration-testing': {
    id: 'cloud-penetration-testing',
    title: 'Cloud Penetration Testing',
    shortTitle: 'Cloud Pentesting',
    description:
      'We start from one leaked key or compromised workload in AWS, GCP, or Azure and show which roles, accounts, and data it can reach.',
    icon: 'cloud',
    technologies: [
      { name: 'AWS', icon: 'aws' },
      { name: 'GCP', icon: 'gcp' },
      { name: 'Azure', icon: 'azure' },
    ],
  },
  'container-penetration-testing': {
    id: 'container-penetration-testing',
    title: 'Container Penetration Testing',
    shortTitle: 'Container Pentesting',
    description:
      'We test whether one compromised pod can reach the node, the cluster, or your cloud account, and who can change an image before it ships.',
    icon: 'container',
    technologies: [
      { name: 'Kubernetes', icon: 'kubernetes' },
      { name: 'Docker', icon: 'docker' },
      { name: 'Terraform', icon: 'terraform' },
    ],
  },
  'ai-ml-penetration-testing': {
    id: 'ai-ml-penetration-testing',
    title: 'AI/ML Penetration Testing',
    shortTitle: 'AI/ML Pentesting',
    description:
      'We test LLM applications, agents, MCP servers, and trained models for what hostile input can make them disclose, decide, or do with your permissions.',
    icon: 'model',
    technologies: [
      { name: 'TensorFlow', icon: 'tensorflow' },
      { name: 'PyTorch', icon: 'pytorch' },
      { name: 'Scikit-learn', icon: 'scikit-learn' },
    ],
  },
  'api-penetration-testing': {
    id: 'api-penetration-testing',
    title: 'API Penetration Testing',
    shortTitle: 'API Pentesting',
    description:
      'We test REST, GraphQL, and gRPC operations across roles and tenants, looking for broken authorization, forgeable tokens, and business flows that can be abused.',
    icon: 'api',
    technologies: [
      { name: 'GraphQL', icon: 'graphql' },
      { name: 'OpenAPI', icon: 'openapi' },
      { name: 'gRPC', icon: 'grpc' },
    ],
  },
  'application-penetration-testing': {
    id: 'application-penetration-testing',
    title: 'Application Penetration Testing',
    shortTitle: 'Application Pentesting',
    description:
      'We test web, iOS, and Android applications by hand against OWASP ASVS and MASVS, and review the source to trace each flaw to its cause.',
    icon: 'application',
    technologies: [
      { name: 'GraphQL', icon: 'graphql' },
      { name: 'OpenAPI', icon: 'openapi' },
      { name: 'Postman', icon: 'postman' },
    ],
  },
  'network-penetration-testing': {
    id: 'network-penetration-testing',
    title: 'Network Penetration Testing',
    shortTitle: 'Network Pentesting',
    description:
      'We test your perimeter, internal network, and Active Directory for routes to critical systems. Red team operations also measure how your defenders respond.',
    icon: 'network',
    technologies: [
      { name: 'Windows', icon: 'windows' },
      { name: 'Linux', icon: 'linux' },
      { name: 'Security', icon: 'security' },
    ],
  },
};
