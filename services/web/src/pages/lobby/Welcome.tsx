import { Link } from "wouter";
import { useTitles } from "../../api/useTitles";
import { Rosette } from "../../ui";
import { Vignette } from "./Vignette";

export function Welcome() {
  const titles = useTitles().data?.titles ?? [];
  return (
    <div className="certificate welcome">
      <div className="stack">
        <p className="welcome-kicker">Admits the bearer and friends</p>
        <h1>
          Lay track. <br />
          Float companies. <br />
          Outrun your friends.
        </h1>
        <p>
          Play 18xx in an evening or over weeks. The server keeps the rules and the books, and finds
          the best routes.
        </p>
        <p className="row">
          <Link href="/register" className="button button-primary">
            Create an account
          </Link>
          <Link href="/sign-in" className="button">
            I have one
          </Link>
        </p>
        <ul className="welcome-titles" aria-label="Titles">
          {titles.map(({ name }) => (
            <li key={name}>
              <Rosette text={name} />
              <span className="visually-hidden">{name}</span>
            </li>
          ))}
        </ul>
      </div>
      <Vignette />
    </div>
  );
}
