import { Stack, Text } from '@mantine/core';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';

type Checked = OutputOf<typeof admin.uploadRelease>;

/** What the check of a pack found, each with its place in a file. */
export function Findings({ problems = [], warnings = [] }: Partial<Checked>) {
  const findings = [
    ...problems.map((problem) => ({ ...problem, color: 'red.4', label: '' })),
    ...warnings.map((warning) => ({ ...warning, color: 'yellow.4', label: ' warning:' })),
  ];
  return (
    findings.length > 0 && (
      <Stack gap={6} mah={260} style={{ overflow: 'auto' }} tabIndex={0}>
        {findings.map(({ file, line, column, isWholeFile, message, color, label }, place) => (
          <Text key={place} size="xs">
            <Text span inherit ff="monospace" c={color}>
              {isWholeFile ? file : `${file}:${line}:${column}`}
              {label}
            </Text>{' '}
            {message}
          </Text>
        ))}
      </Stack>
    )
  );
}
