import { useGame } from "../context";
import { privatesOf, type Holder } from "../facts/companies";
import "./cards.css";

/** An owner's private companies, each of which opens to its text. */
export function PrivateList({ owner }: { owner: Holder }) {
  const { components, state, money } = useGame();
  return privatesOf(components, state, owner).map((print) => (
    <details key={print.name} className="private-line">
      <summary>
        <b>{print.name}</b> {print.income > 0 ? `pays ${money(print.income)}` : print.fullName}
        {state.privates.find(({ name }) => name === print.name)?.powerUsed && ", power used"}
      </summary>
      <p className="muted">
        {print.fullName}, face value {money(print.faceValue)}. {print.description}
      </p>
    </details>
  ));
}
