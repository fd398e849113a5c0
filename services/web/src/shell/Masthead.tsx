import { Link } from "wouter";
import { ThemeSwitch } from "./ThemeSwitch";

export function Masthead() {
  return (
    <header className="masthead">
      <Link href="/" className="wordmark">
        <img src="/icon.svg" alt="" width="28" height="28" />
        Railhead
      </Link>
      <ThemeSwitch />
    </header>
  );
}
