import { Badge } from '@mantine/core';

export const Tag = ({ color = 'gray', children }: { color?: string | undefined; children: string }) => (
  <Badge variant="light" size="sm" color={color} miw="max-content">
    {children}
  </Badge>
);
