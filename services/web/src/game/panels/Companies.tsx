import { readable } from "../../pages/wording";
import { Sheet } from "../cards/Sheet";
import { useGame } from "../context";
import { byPrice, isInPlay, type Charter } from "../facts/companies";
import { nameOf } from "../facts/parties";
import { placeName } from "../facts/places";
import { useCharters } from "../facts/useCharters";
import { eventsBackwards, useHistory } from "../facts/useHistory";
import { Token } from "../Token";
import { CharterCard } from "./CharterCard";
import "./panels.css";

/** The companies whose turn has come in this round. */
function useOperated(): Set<string> {
  const operated = new Set<string>();
  for (const { what } of eventsBackwards(useHistory())) {
    if (what.case === "roundBegan") break;
    if (what.case === "turnBegan") operated.add(what.value.company);
  }
  return operated;
}

function NotInPlay({ charters }: { charters: Charter[] }) {
  const { components, state } = useGame();
  const place = ({ name, status }: Charter) =>
    state.onOffer.includes(name) ? state.onOffer.indexOf(name) : status === "closed" ? 2e3 : 1e3;
  const status = ({ name, status, print }: Charter) => {
    if (state.onOffer.includes(name)) return `On offer, place ${state.onOffer.indexOf(name) + 1}`;
    if (status === "closed") return "Closed";
    return print.foundedFromPhase ? `From phase ${print.foundedFromPhase}` : "Not started";
  };
  return (
    <Sheet title="Not in play">
      <thead>
        <tr>
          {["Company", "Status", "Kind", "Home", "Name"].map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {charters
          .toSorted((a, b) => place(a) - place(b))
          .map((charter) => (
            <tr key={charter.name}>
              <th scope="row">
                <Token company={charter.name} size={22} decorative /> {charter.name}
              </th>
              <td>{status(charter)}</td>
              <td>{readable(charter.print.kind)}</td>
              <td>{charter.print.home && placeName(components, charter.print.home.hex)}</td>
              <td>{charter.print.fullName}</td>
            </tr>
          ))}
      </tbody>
    </Sheet>
  );
}

function Privates() {
  const { components, state, money, playerName } = useGame();
  return (
    <section className="panel-part">
      <h2>Private companies</h2>
      <ul className="panel-cards">
        {components.privates.map(({ name, fullName, faceValue, description }, index) => (
          <li key={name} className="card small">
            <p>
              <b>{name}</b> {fullName !== name && fullName}{" "}
              <span className="badge">{nameOf(state.privates[index]?.owner?.who, playerName)}</span>
            </p>
            <p className="muted">
              Face value {money(faceValue)}. {description}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Companies() {
  const waiting = useGame().state.progress?.waiting;
  const charters = useCharters();
  const operated = useOperated();
  const acting = charters.find(({ name }) => name === waiting?.company);
  const inPlay = charters.filter((charter) => isInPlay(charter) && !charter.parent).sort(byPrice);
  const others = charters.filter((charter) => !isInPlay(charter));
  const turnOf = (name: string) => {
    if (name === acting?.name || name === acting?.parent) return "To act";
    return operated.has(name) ? "Has operated" : undefined;
  };
  return (
    <div className="stack">
      <section className="panel-part">
        <h2>In play, by share price</h2>
        {inPlay.length === 0 && <p className="muted">No company has been founded yet.</p>}
        <div className="panel-cards">
          {inPlay.map((charter) => (
            <CharterCard
              key={charter.name}
              charter={charter}
              charters={charters}
              turn={turnOf(charter.name)}
            />
          ))}
        </div>
      </section>
      <Privates />
      {others.length > 0 && <NotInPlay charters={others} />}
    </div>
  );
}
