import { FileInput, SegmentedControl, TextInput } from '@mantine/core';
import { useRef, useState } from 'react';
import { worldContract } from '#plugins/contracts';
import { Action, type Fields } from '../parts/action.js';
import { WholeNumber } from '../parts/fields.js';

/** Finds the paths by which a TMX or JSON file names its tilesets and templates. */
const LINK = /(?:source|template)"?\s*[=:]\s*"([^"]+)"/g;

async function textOf(file: File): Promise<string> {
  const text = await file.text();
  if (/[\0\uFFFD]/.test(text)) throw new Error(`${file.name} is not UTF-8 text. Save it with the encoding UTF-8.`);
  return text;
}

/** A browser gives only the names of files, so each is put at whatever paths the map and its templates have for it. */
async function linkedTo(text: string, files: readonly File[], folder = '', found: Record<string, string> = {}) {
  for (const [, link = ''] of text.matchAll(LINK)) {
    const path = folder + link.replaceAll('\\/', '/').replaceAll('&amp;', '&');
    const file = files.find(({ name }) => name === path.split('/').at(-1));
    if (!file || Object.hasOwn(found, path)) continue;
    found[path] = await textOf(file);
    const others = files.filter((other) => other !== file);
    await linkedTo(found[path], others, path.slice(0, path.lastIndexOf('/') + 1), found);
  }
  return found;
}

interface Chosen {
  map?: File | null;
  linked?: File[];
}

function Source({ chosen }: { chosen: { current: Chosen } }) {
  const [source, setSource] = useState('Generated');
  const choose = (value: string) => {
    chosen.current = {};
    setSource(value);
  };
  return (
    <>
      <SegmentedControl name="source" data={['Generated', 'From a file']} value={source} onChange={choose} />
      {source === 'Generated' ? (
        <WholeNumber name="side" label="Tiles a side" defaultValue={500} min={64} max={1500} required />
      ) : (
        <>
          <FileInput
            label="Map"
            description="TMX, Tiled JSON or Moving AI."
            placeholder="Choose a file"
            required
            onChange={(map) => (chosen.current.map = map)}
          />
          <FileInput
            label="Tilesets and templates"
            description="Those that a Tiled map keeps in files of their own."
            placeholder="Choose files"
            multiple
            clearable
            onChange={(linked) => (chosen.current.linked = linked)}
          />
          <TextInput
            name="blockingProperty"
            label="Blocking property"
            description='For a Tiled map that does not use "collides" or the like.'
            maxLength={128}
          />
        </>
      )}
      <TextInput
        name="seed"
        label="Seed"
        description="Decides a generated map, and where nodes and monsters lie. By default the name."
        maxLength={128}
      />
    </>
  );
}

export function AddWorld() {
  const chosen = useRef<Chosen>({});
  async function input({ name = '', source, side, seed, blockingProperty }: Fields) {
    const common = { name, seed: seed || name };
    if (source === 'Generated') return { ...common, side: Number(side) };
    const { map, linked = [] } = chosen.current;
    if (!map) throw new Error('Choose a map file.');
    const file = await textOf(map);
    const linkedFiles = linked.length > 0 ? await linkedTo(file, linked) : undefined;
    return { ...common, file, linkedFiles, blockingProperty: blockingProperty || undefined };
  }
  return (
    <Action
      label="Add world"
      tone="main"
      operation={worldContract.operations.addWorld}
      input={input}
      about="Players can join it at once. Its terrain never changes."
      done={({ name, width, height, warnings }) => [`${name} is added, ${width} × ${height}.`, ...warnings].join(' ')}
    >
      <TextInput name="name" label="Name" maxLength={64} required data-autofocus />
      <Source chosen={chosen} />
    </Action>
  );
}
