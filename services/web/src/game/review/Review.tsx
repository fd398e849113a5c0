import { useGame } from "../context";
import { allowsRouteHelp } from "../routes/routeHelp";
import { NetWorth } from "./NetWorth";
import "./review.css";
import { RunReview } from "./RunReview";

export function Review() {
  const { game } = useGame();
  return (
    <div className="review">
      <NetWorth />
      <section className="stack">
        <h2>Runs against the best</h2>
        {allowsRouteHelp(game) ? (
          <RunReview />
        ) : (
          <p>This game is played without route help, so its runs are reviewed once it is over.</p>
        )}
      </section>
    </div>
  );
}
