import { Input, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useRef, useState } from 'react';
import { useLocation } from 'wouter';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { Action } from '../parts/action.js';
import { Findings } from './findings.js';

type Checked = OutputOf<typeof admin.uploadRelease>;

/** Editor settings and a repository's own files stay on this computer. */
const isHidden = (path: string) => /(^|\/)([._]|~\$|node_modules\/)/.test(path);
/** Of any other file only the name is sent, so that the server can say that it is not read. */
const isContent = (path: string) => /\.(ya?ml|json|[ct]sv)$/i.test(path);

const base64Of = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error(`${file.name} has changed since it was chosen. Choose the folder again.`));
    reader.readAsDataURL(file);
  });

export function Upload() {
  const [, go] = useLocation();
  const picker = useRef<HTMLInputElement>(null);
  const [checked, setChecked] = useState<Checked>();

  async function read() {
    setChecked(undefined);
    const chosen = [...(picker.current?.files ?? [])]
      .map((file) => ({ file, path: file.webkitRelativePath.replace(/^[^/]*\//, '') }))
      .filter(({ path }) => !isHidden(path));
    if (!chosen.some(({ path }) => isContent(path))) throw new Error('This folder has no YAML, JSON or CSV files.');
    return Promise.all(
      chosen.map(async ({ file, path }) => ({ path, base64: isContent(path) ? await base64Of(file) : '' })),
    );
  }

  function done({ hash, problems, warnings }: Checked) {
    setChecked(hash ? undefined : { hash, problems, warnings });
    if (!hash) throw new Error('The pack has problems, and was not stored.');
    if (warnings.length > 0) {
      // The form closes now, so the warnings stay on the screen until they are dismissed.
      const message = <Findings warnings={warnings} />;
      notifications.show({ title: 'Stored, with warnings', message, color: 'yellow', autoClose: false });
    }
    go(`/releases/${hash}`);
  }

  return (
    <Action
      label="Upload a pack"
      tone="main"
      operation={admin.uploadRelease}
      input={async ({ note }) => ({ note, files: await read() })}
      done={done}
      about="It is checked, its scenarios are fought, and it is stored. It does not go live."
    >
      <Input.Wrapper label="The pack's folder" required>
        <Input ref={picker} type="file" variant="unstyled" required {...{ webkitdirectory: '' }} />
      </Input.Wrapper>
      <TextInput name="note" label="What is new in it" maxLength={500} />
      <Findings {...checked} />
    </Action>
  );
}
