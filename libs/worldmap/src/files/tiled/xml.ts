// Brings Tiled's XML formats (TMX, TSX and TX) into the shape of its JSON ones.
import { SaxesParser } from 'saxes';

const MAX_NESTING = 64;
const NUMERIC = new Set('id x y width height rotation gid firstgid tilewidth tileheight offsetx offsety'.split(' '));
const LAYER_TYPES = new Map(
  Object.entries({ layer: 'tilelayer', objectgroup: 'objectgroup', imagelayer: 'imagelayer', group: 'group' }),
);

interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

function parseXml(text: string): Element {
  const open: Element[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > MAX_NESTING) parser.fail(`elements may nest ${MAX_NESTING} deep at most.`);
    const element = { name, attributes, children: [], text: '' };
    open.at(-1)!.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  for (const event of ['text', 'cdata'] as const) parser.on(event, (part) => void (open.at(-1)!.text += part));
  parser.write(text).close();
  return open[0]!.children[0]!;
}

const all = (element: Element | undefined, name: string) => element?.children.filter((it) => it.name === name) ?? [];
const one = (element: Element, name: string) => element.children.find((it) => it.name === name);

/** What is no number stays text, for the schema to refuse. */
const numberOf = (text = '') => (text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text);

function fieldsOf(element: Element): Record<string, unknown> {
  const fields = Object.entries(element.attributes).map(([key, text]) => [
    key,
    NUMERIC.has(key) ? numberOf(text) : text,
  ]);
  const properties = all(one(element, 'properties'), 'property').map(({ attributes: { name, value }, text }) => ({
    name,
    value: value ?? text,
  }));
  return { ...Object.fromEntries(fields), properties };
}

function objectOf(element: Element) {
  const points = one(element, 'polygon')?.attributes.points?.trim().split(/\s+/);
  const polygon = points?.map((point) => point.split(',').map(numberOf)).map(([x, y]) => ({ x, y }));
  return {
    ...fieldsOf(element),
    ...(polygon && { polygon }),
    ...(one(element, 'ellipse') && { ellipse: true }),
    ...(one(element, 'polyline') && { polyline: true }),
  };
}

function cellsOf(holder: Element, encoding: string | undefined) {
  if (encoding === 'base64') return holder.text.trim();
  if (encoding === 'csv') return holder.text.trim().replace(/,$/, '').split(',').map(numberOf);
  if (encoding) throw new Error(`a layer's encoding is "${encoding}", which is neither csv nor base64`);
  return all(holder, 'tile').map(({ attributes: { gid = '0' } }) => numberOf(gid));
}

function layersOf(parent: Element): unknown[] {
  return parent.children.flatMap((element) => {
    const type = LAYER_TYPES.get(element.name);
    if (!type) return [];
    const data = one(element, 'data');
    const { encoding, compression } = data?.attributes ?? {};
    const chunks = all(data, 'chunk').map((chunk) => ({ ...fieldsOf(chunk), data: cellsOf(chunk, encoding) }));
    // An empty layer of an infinite map has no chunks, and no cells either.
    const isChunked = chunks.length > 0 || (data?.children.length === 0 && data.text.trim() === '');
    return {
      ...fieldsOf(element),
      type,
      compression,
      ...(data && (isChunked ? { chunks } : { data: cellsOf(data, encoding) })),
      objects: all(element, 'object').map(objectOf),
      layers: layersOf(element),
    };
  });
}

function tilesetOf(element: Element) {
  const offset = one(element, 'tileoffset');
  const tiles = all(element, 'tile').map((tile) => {
    const { width, height } = one(tile, 'image')?.attributes ?? {};
    return { ...fieldsOf(tile), imagewidth: width && numberOf(width), imageheight: height && numberOf(height) };
  });
  return { ...fieldsOf(element), tileoffset: offset && fieldsOf(offset), tiles };
}

export function fromXml(text: string, expected: 'map' | 'tileset' | 'template'): unknown {
  const root = parseXml(text);
  if (root.name !== expected) throw new Error(`it holds a <${root.name}>`);
  if (expected === 'tileset') return tilesetOf(root);
  const tilesets = all(root, 'tileset').map(tilesetOf);
  if (expected === 'map') return { ...fieldsOf(root), tilesets, layers: layersOf(root) };
  return { tileset: tilesets[0], object: all(root, 'object').map(objectOf)[0] };
}
