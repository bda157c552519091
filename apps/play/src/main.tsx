import '@fontsource-variable/nunito/index.css';
import '@fontsource/cinzel/700.css';
import './styles/index.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { createSession, SessionContext } from './game/index.js';
import { App } from './shell/app.js';
import { ErrorBoundary } from './shell/error-boundary.js';

const session = createSession(import.meta.env.VITE_SERVER_URL ?? location.origin);

createRoot(document.getElementById('root')!).render(
  <SessionContext value={session}>
    <QueryClientProvider client={session.queries}>
      <Router base={import.meta.env.BASE_URL.replace(/\/$/, '')}>
        <ErrorBoundary>
          <App />
        </ErrorBoundary>
      </Router>
    </QueryClientProvider>
  </SessionContext>,
);
