import type { ReactNode } from "react";

interface PageSectionProps {
  title: string;
  about: ReactNode;
  button?: ReactNode;
  children: ReactNode;
}

export function PageSection({ title, about, button, children }: PageSectionProps) {
  return (
    <section className="page-section">
      <header>
        <div>
          <h1>{title}</h1>
          <p className="muted">{about}</p>
        </div>
        {button}
      </header>
      {children}
    </section>
  );
}
