import { createDecrypter, decryptText, findKeyPairs } from '@postern/contracts/age';
import type { MessagePageData } from '@postern/contracts/inbox';
import { threadApiPaths, withId, type Attachment } from '@postern/contracts/thread';
import { useEffect, useState } from 'react';
import { showToast } from '../../../../ui/toaster';
import { downloadText } from '../../../shared/download';
import { useKeyring } from './keyring';

export interface OpenedMessage {
  /** What could not be decrypted reads "Sealed". */
  readonly details: MessagePageData;
  readonly isLocked: boolean;
  /** Only an unlocked sealed report has this. Any other file is a plain download. */
  readonly saveFile?: (file: Attachment) => void;
}

interface Opened {
  /** The firm's keys that were tried. */
  readonly tried: string;
  readonly identities: readonly string[];
  readonly texts: ReadonlyMap<string, string>;
}

function mapSealed(details: MessagePageData, reveal: (armored: string) => string): MessagePageData {
  const { message, notes, thread, files } = details;
  if (message.kind !== 'report' || !message.isSealed) return details;
  return {
    ...details,
    message: { ...message, description: reveal(message.description), location: reveal(message.location) },
    notes: notes.map((note) => ({ ...note, text: reveal(note.text) })),
    thread: thread.map((entry) => ({ ...entry, text: reveal(entry.text) })),
    files: files.map((file) => ({ ...file, name: reveal(file.name) })),
  };
}

/** Gives the text of a report's own keys, or undefined if none of the firm's keys opens it. */
export function openReportKeys(
  sealedKeys: string,
  identities: readonly string[],
): Promise<string | undefined> {
  return decryptText(sealedKeys, identities).catch(() => undefined);
}

async function open(details: MessagePageData, tried: string): Promise<Opened> {
  const firmKeys = tried.split(' ');
  const ownKeys = await findKeyPairs((await openReportKeys(details.sealedKeys ?? '', firmKeys)) ?? '');
  const identities = [...firmKeys, ...ownKeys.map(({ identity }) => identity)];
  const armoredTexts: string[] = [];
  mapSealed(details, (armored) => String(armoredTexts.push(armored)));
  const texts = new Map<string, string>();
  for (const armored of armoredTexts)
    await decryptText(armored, identities).then(
      (text) => texts.set(armored, text),
      () => undefined,
    );
  return { tried, identities, texts };
}

async function saveDecrypted({ id, name }: Attachment, identities: readonly string[]): Promise<void> {
  const { ok, body } = await fetch(withId(threadApiPaths.file, id));
  if (!ok || !body) throw new Error('The download failed');
  const decrypted = await (await createDecrypter(identities)).decrypt(body);
  downloadText(name, 'application/octet-stream', await new Response(decrypted).blob());
}

/** Decrypts a sealed report in the browser. Any other message comes back as it is. */
export function useOpened(details: MessagePageData): OpenedMessage {
  const keys = useKeyring().identities.join(' ');
  const [latest, setLatest] = useState<Opened>();
  useEffect(() => {
    let isCurrent = true;
    if (details.sealedKeys && keys) void open(details, keys).then((result) => isCurrent && setLatest(result));
    return () => void (isCurrent = false);
  }, [details, keys]);

  const { message } = details;
  if (message.kind !== 'report' || !message.isSealed) return { details, isLocked: false };
  const opened = latest?.tried === keys ? latest : undefined;
  const isLocked = !opened?.texts.has(message.description);
  const saveFile = (file: Attachment): void =>
    void saveDecrypted(file, opened?.identities ?? []).catch(() =>
      showToast({
        variant: 'destructive',
        title: 'Error',
        description: `${file.name} could not be downloaded and decrypted. Try again.`,
      }),
    );
  return {
    details: mapSealed(details, (armored) => opened?.texts.get(armored) ?? 'Sealed'),
    isLocked,
    saveFile: isLocked ? undefined : saveFile,
  };
}
