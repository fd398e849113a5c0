import { Fact, Facts } from "../cards/Facts";
import { President } from "../cards/President";
import { PrivateList } from "../cards/PrivateList";
import { useGame } from "../context";
import { byPrice, isInPlay, percentOf } from "../facts/companies";
import { player, seatsInOrder } from "../facts/parties";
import { useCharters } from "../facts/useCharters";
import { SeatBadges } from "../seat/SeatBadges";
import { Token } from "../Token";
import "./panels.css";

function Portfolio({ seat }: { seat: number }) {
  const { money } = useGame();
  const held = useCharters()
    .filter((charter) => isInPlay(charter) && !charter.parent)
    .filter((charter) => charter.president === seat || percentOf(charter, player(seat)) > 0)
    .sort((a, b) => percentOf(b, player(seat)) - percentOf(a, player(seat)) || byPrice(a, b));
  if (held.length === 0) return <p className="small muted">No shares.</p>;
  return (
    <table className="ledger charter-table">
      <thead>
        <tr>
          <th scope="col">Company</th>
          <th scope="col" className="figure">
            Holds
          </th>
          <th scope="col" className="figure">
            Share price
          </th>
        </tr>
      </thead>
      <tbody>
        {held.map((charter) => (
          <tr key={charter.name}>
            <th scope="row">
              <Token company={charter.name} size={22} decorative /> {charter.name}{" "}
              {charter.president === seat && <President />}
            </th>
            <td className="figure">
              {charter.holdings.length > 0 ? `${percentOf(charter, player(seat))}%` : "all"}
            </td>
            <td className="figure">{charter.price > 0 && money(charter.price)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PlayerCard({ seat }: { seat: number }) {
  const { state, money, playerName } = useGame();
  const own = state.players[seat];
  if (!own) return null;
  return (
    <article className="card charter" aria-label={playerName(seat)}>
      <header>
        <div>
          <h3>{playerName(seat)}</h3>
          <p className="row panel-badges">
            {state.progress?.waiting?.seat === seat && (
              <span className="badge badge-attention">To act</span>
            )}
            {state.priority === seat && <span className="badge badge-attention">Priority</span>}
            {own.bankrupt && <span className="badge">Bankrupt</span>}
            <SeatBadges seat={seat} />
          </p>
        </div>
      </header>
      <Facts>
        <Fact label="Cash">{money(own.cash)}</Fact>
        <Fact label="Worth">{money(state.progress?.scores[seat] ?? 0)}</Fact>
        <Fact label="Certificates">
          {own.certificates} of {state.certificateLimit}
        </Fact>
        {own.loans > 0 && <Fact label="Loans">{own.loans}</Fact>}
        {own.soldThisRound.length > 0 && (
          <Fact label="Sold this round">{own.soldThisRound.join(", ")}</Fact>
        )}
      </Facts>
      <Portfolio seat={seat} />
      <div>
        <PrivateList owner={player(seat)} />
      </div>
    </article>
  );
}

export function BankFacts() {
  const { components, state, money } = useGame();
  return (
    <Facts inline>
      <Fact label="Bank">
        {components.bank > 0 ? money(state.bankCash) : "unlimited"}
        {state.bankBroken && ", has run out"}
      </Fact>
      <Fact label="Certificate limit">{state.certificateLimit}</Fact>
    </Facts>
  );
}

export function Players() {
  const { state } = useGame();
  return (
    <section className="panel-part">
      <h2>In playing order</h2>
      <BankFacts />
      <div className="panel-cards">
        {seatsInOrder(state).map((seat) => (
          <PlayerCard key={seat} seat={seat} />
        ))}
      </div>
    </section>
  );
}
