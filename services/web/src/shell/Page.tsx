import type { ReactNode } from "react";
import { usePageTitle } from "./pageTitle";

interface PageProps {
  title: string;
  /** "note" is one narrow certificate. */
  size?: "note" | "form" | "wide";
  actions?: ReactNode;
  /** Stands above the heading. */
  menu?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, size = "form", actions, menu, children }: PageProps) {
  usePageTitle(title);
  return (
    <div className={`page page-${size}`}>
      <div className={size === "note" ? "stack certificate" : "stack page-parts"}>
        {menu}
        <div className="page-head">
          <h1>{title}</h1>
          {actions && <div className="row">{actions}</div>}
        </div>
        {children}
      </div>
    </div>
  );
}
