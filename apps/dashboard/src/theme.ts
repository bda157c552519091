import { createTheme } from '@mantine/core';

export const theme = createTheme({
  defaultRadius: 'md',
  colors: {
    dark: [
      '#dde1e8',
      '#bcc2cd',
      '#969eac',
      '#6b7382',
      '#3a414f',
      '#2d333f',
      '#242933',
      '#1b1f27',
      '#14171d',
      '#0e1015',
    ],
  },
});
