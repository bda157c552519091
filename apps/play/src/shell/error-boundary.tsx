import { Component, type ReactNode } from 'react';
import { Empty } from '../parts/index.js';

/** Without this, React would leave a blank page after a fault in any screen. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <Empty icon="skull">
        <p>Something went wrong on this screen. Your guild is safe.</p>
        <a className="button gold" href={import.meta.env.BASE_URL}>
          Back to the hall
        </a>
      </Empty>
    );
  }
}
