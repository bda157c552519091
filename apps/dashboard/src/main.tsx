import './jitless.js';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import 'uplot/dist/uPlot.min.css';
import './style.css';
import './live/live.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { cache, useToken } from './api.js';
import { Frame } from './frame.js';
import { SignIn } from './pages/sign-in.js';
import { DialogHost } from './parts/dialog.js';
import { theme } from './theme.js';

function App() {
  const token = useToken();
  if (!token) return <SignIn />;
  // Another tab may sign in as someone else, and nothing of the last operator's may stay.
  return (
    <DialogHost key={token}>
      <Frame />
    </DialogHost>
  );
}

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
