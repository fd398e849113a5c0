import { Component, type ReactNode } from "react";
import { Button } from "../ui";
import { Page } from "./Page";

/** Catches a page that cannot be drawn, or whose code an upgrade of the server has replaced. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Page title="Off the rails" size="note">
        <p role="alert">This page could not be shown. Every move that you made is stored.</p>
        <div className="row">
          <Button variant="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        </div>
      </Page>
    );
  }
}
