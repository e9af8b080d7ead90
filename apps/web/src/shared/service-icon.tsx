import type { IconName } from '@postern/content/types';
import {
  AppWindow,
  Braces,
  Building2,
  CircuitBoard,
  Cloud,
  CodeXml,
  Container,
  Cpu,
  Crosshair,
  Database,
  KeyRound,
  ListChecks,
  Network,
  Search,
  Shield,
  Smartphone,
  Users,
  Wifi,
} from 'lucide-react';
import type { ReactNode } from 'react';

const icons = {
  api: Braces,
  application: AppWindow,
  cloud: Cloud,
  code: CodeXml,
  container: Container,
  mobile: Smartphone,
  model: Cpu,
  network: Network,
  target: Crosshair,
  shield: Shield,
  wireless: Wifi,
  hardware: CircuitBoard,
  database: Database,
  key: KeyRound,
  people: Users,
  building: Building2,
  search: Search,
  checklist: ListChecks,
} satisfies Record<IconName, unknown>;

export function ServiceIcon({ name, className }: { name: IconName; className?: string }): ReactNode {
  const Icon = icons[name];
  return <Icon size={28} strokeWidth={1.25} className={className} />;
}
