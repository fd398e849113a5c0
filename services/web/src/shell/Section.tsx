import { useId, type ReactNode } from "react";

interface SectionProps {
  title: string;
  className?: string;
  children: ReactNode;
}

export function Section({ title, className = "", children }: SectionProps) {
  const id = useId();
  return (
    <section className={`stack ${className}`} aria-labelledby={id}>
      <h2 id={id} className="section-title">
        {title}
      </h2>
      {children}
    </section>
  );
}
