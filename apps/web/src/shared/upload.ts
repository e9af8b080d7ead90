import { filesField } from '@postern/contracts/attachments';
import { request, RequestError } from './request';

/** An upload has no deadline. It ends once nothing has moved for this long. */
const stallMs = 60_000;

interface Upload {
  readonly files: readonly File[];
  readonly headers: Record<string, string>;
  /** Is told the share that has been sent, from 0 to 1. */
  readonly onProgress: (share: number) => void;
}

/** Posts fields as JSON, or as multipart if there are files. It fails as `request` does. */
export function postWithFiles(
  url: string,
  fields: object,
  { files, headers, onProgress }: Upload,
): Promise<Response> {
  if (files.length === 0) return request('POST', url, fields, { headers });
  const body = new FormData();
  for (const [name, value] of Object.entries(fields) as [string, unknown][]) {
    if (value !== null && value !== undefined)
      body.append(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  for (const file of files) body.append(filesField, file);

  // `fetch` cannot report an upload's progress.
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function watch(share: number): void {
      clearTimeout(timer);
      timer = setTimeout(() => xhr.abort(), stallMs);
      onProgress(share);
    }
    xhr.upload.onprogress = ({ loaded, total }) => watch(loaded / total);
    xhr.onabort = () => reject(new DOMException('The upload has stalled', 'TimeoutError'));
    xhr.onloadend = () => {
      clearTimeout(timer);
      if (xhr.status === 0) reject(new TypeError('Failed to upload'));
      else if (xhr.status < 300) resolve(new Response(xhr.responseText));
      else reject(new RequestError(xhr.status, xhr.responseText));
    };
    xhr.open('POST', url);
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    watch(0);
    xhr.send(body);
  });
}
