import type { ComponentProps } from "react";
import { Link, useLocation } from "wouter";
import { useSession } from "../api";
import { Page } from "../shell/Page";
import "./stats.css";

const PAGES = {
  "/stats": "Leaderboard",
  "/stats/players": "Players",
  "/stats/games": "Games",
  "/stats/figures": "Figures",
  "/stats/balance": "Balance",
  "/stats/changes": "Changes",
};

export function StatsPage(props: ComponentProps<typeof Page>) {
  const [path] = useLocation();
  const { account } = useSession();
  const pages = { ...PAGES, ...(account?.admin && { "/stats/import": "Import" }) };
  const menu = (
    <nav aria-label="Statistics" className="stats-menu">
      {Object.entries(pages).map(([href, label]) => (
        <Link key={href} href={href} aria-current={href === path && "page"}>
          {label}
        </Link>
      ))}
    </nav>
  );
  return <Page size="wide" menu={menu} {...props} />;
}
