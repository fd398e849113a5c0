import { Fragment } from "react";
import { ScoringKind, type Season } from "../gen/railhead/v1/league_pb";
import { clockText, count, readable } from "../pages/wording";
import { TIE_BREAKS } from "./tieBreaks";

export function RulesText({ season: { rules, divisions } }: { season: Season }) {
  if (!rules) return null;
  const terms = {
    Titles: rules.titles
      .map(({ name, options }) =>
        options[0] ? `${name} (${options.map(readable).join(", ")})` : name,
      )
      .join("; "),
    Schedule: `${count(rules.gamesEach, "game")} each, at tables of ${rules.tableSize}`,
    Points:
      rules.scoring === ScoringKind.SHARE_OF_WINNER
        ? "Net worth as a percentage of the winner's"
        : `By place: ${rules.placePoints.map(({ points }) => points.join(", ")).join("; or ")}. Ties share equally`,
    "A forfeit": count(rules.forfeitPoints, "point"),
    "Games that count": rules.bestGames > 0 ? `Each player's best ${rules.bestGames}` : "All",
    "Tie-breaks": rules.tieBreaks.map((each) => TIE_BREAKS.get(each)).join(" › "),
    Promotion:
      divisions.length > 1 && `${rules.promoted} up and ${rules.promoted} down between divisions`,
    Clock: clockText(rules.settings?.clock) || "None",
    Rated: rules.settings?.rated ? "Yes" : "No",
  };
  return (
    <dl className="card league-rules">
      {Object.entries(terms).map(
        ([term, text]) =>
          text && (
            <Fragment key={term}>
              <dt>{term}</dt>
              <dd>{text}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
