import { Link, useLocation } from "wouter";
import { useSession } from "../api";
import { useYourTurns } from "../pages/lobby/lists";
import { useTurnsInTitle } from "./pageTitle";
import { returningTo } from "./returnPath";
import { ThemeSwitch } from "./ThemeSwitch";
import { useHere } from "./useHere";

const SIGN_IN_PAGES = ["/sign-in", "/register", "/reset"];

export function Masthead() {
  const { account, loading } = useSession();
  const [path] = useLocation();
  const here = useHere();
  const turns = useYourTurns(account).items?.length ?? 0;
  useTurnsInTitle(turns);
  const linkTo = (href: string) => ({
    href,
    "aria-current": (href === path || path.startsWith(`${href}/`)) && ("page" as const),
  });

  return (
    <header className="masthead">
      <Link href="/" className="wordmark" aria-label="Railhead">
        <img src="/icon.svg" alt="" width="28" height="28" />
        <span>Railhead</span>
      </Link>
      <nav aria-label="Site">
        <Link {...linkTo("/")}>
          Lobby
          {turns > 0 && (
            <span className="turn-count">
              {turns}
              <span className="visually-hidden"> waiting for your move</span>
            </span>
          )}
        </Link>
        <Link {...linkTo("/leagues")}>Leagues</Link>
        <Link {...linkTo("/stats")}>Stats</Link>
        {account?.admin && <Link {...linkTo("/admin")}>Admin</Link>}
        {account && (
          <Link {...linkTo("/account")} aria-label={`Account: ${account.name}`}>
            <span className="own-name">{account.name}</span>
          </Link>
        )}
        {!account && !loading && !SIGN_IN_PAGES.includes(path) && (
          <Link href={returningTo("/sign-in", here)}>Sign in</Link>
        )}
      </nav>
      <ThemeSwitch />
    </header>
  );
}
