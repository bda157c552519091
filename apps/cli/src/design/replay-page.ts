import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ReplayFile } from '#lab/workbench';

const built = (name: string) =>
  readFileSync(new URL(`../../../dashboard/dist/replay/${name}`, import.meta.url), 'utf8');

/** The dashboard's replay viewer and one battle as a single page, whose policy lets it load nothing else. */
export function replayPage(replay: ReplayFile): string {
  // HTML would read either of these as markup, even inside a script's string.
  const script = built('viewer.js').replace(/<(?=\/script|!--)/gi, '\\x3C');
  const data = JSON.stringify(replay).replaceAll('<', '\\u003C');
  const digest = createHash('sha256').update(script).digest('base64');
  return `<!doctype html>
<html lang="en" data-mantine-color-scheme="dark">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:">
<title>Battle</title>
<link rel="icon" href="data:,">
<style>${built('viewer.css')}</style>
<div id="root"></div>
<script id="replay" type="application/json">${data}</script>
<script>${script}</script>
</html>
`;
}
