import type { Technology } from '@postern/content/types';
import aws from 'devicon/icons/amazonwebservices/amazonwebservices-plain-wordmark.svg';
import azure from 'devicon/icons/azure/azure-plain.svg';
import docker from 'devicon/icons/docker/docker-plain.svg';
import gcp from 'devicon/icons/googlecloud/googlecloud-plain.svg';
import graphql from 'devicon/icons/graphql/graphql-plain.svg';
import grpc from 'devicon/icons/grpc/grpc-plain.svg';
import kubernetes from 'devicon/icons/kubernetes/kubernetes-plain.svg';
import linux from 'devicon/icons/linux/linux-plain.svg';
import openapi from 'devicon/icons/openapi/openapi-plain.svg';
import postman from 'devicon/icons/postman/postman-plain.svg';
import pytorch from 'devicon/icons/pytorch/pytorch-original.svg';
import scikitLearn from 'devicon/icons/scikitlearn/scikitlearn-plain.svg';
import tensorflow from 'devicon/icons/tensorflow/tensorflow-original.svg';
import terraform from 'devicon/icons/terraform/terraform-plain.svg';
import windows from 'devicon/icons/windows11/windows11-original.svg';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { logo, technologies, technology } from './cards.css';

const logos: Record<Exclude<Technology['icon'], 'security'>, string> = {
  aws,
  azure,
  docker,
  gcp,
  graphql,
  grpc,
  kubernetes,
  linux,
  openapi,
  postman,
  pytorch,
  'scikit-learn': scikitLearn,
  tensorflow,
  terraform,
  windows,
};

export function Technologies({ list, atMost }: { list: readonly Technology[]; atMost: number }): ReactNode {
  if (list.length === 0) return null;
  return (
    <ul aria-label="Technologies" className={technologies}>
      {list.slice(0, atMost).map(({ name, icon }, index) => (
        <li key={index} className={technology}>
          {icon === 'security' ? (
            <ShieldCheck size={18} />
          ) : (
            <img src={logos[icon]} alt="" width={18} height={18} loading="lazy" className={logo} />
          )}
          {name}
        </li>
      ))}
    </ul>
  );
}
