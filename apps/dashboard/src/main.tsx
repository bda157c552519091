import './jitless.js';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import 'uplot/dist/uPlot.min.css';
import './style.css';
import { createTheme, MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { cache, useToken } from './api.js';
import { Frame } from './frame.js';
import { SignIn } from './pages/sign-in.js';

const theme = createTheme({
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

const App = () => (useToken() ? <Frame /> : <SignIn />);

createRoot(document.getElementById('root')!).render(
  <MantineProvider theme={theme} forceColorScheme="dark">
    <Notifications />
    <QueryClientProvider client={cache}>
      <Router base="/admin">
        <App />
      </Router>
    </QueryClientProvider>
  </MantineProvider>,
);
