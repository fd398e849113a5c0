import { useGame } from "../context";
import { placeName } from "../facts/places";
import { useCharter } from "../facts/useCharters";
import { Token } from "../Token";

/** Introduces a company that is yet to start. */
export function CompanyName({ company }: { company: string }) {
  const { components, money } = useGame();
  const print = useCharter(company)?.print;
  if (!print) return null;
  return (
    <div className="offer-subject offer-company">
      <Token company={company} size={32} />
      <div>
        <b>{print.fullName}</b>
        <p className="muted">
          {print.home ? `Home ${placeName(components, print.home.hex)}` : "Chooses its home"}
          {print.foundingFee > 0 && `; its tokens cost ${money(print.foundingFee)}`}
        </p>
      </div>
    </div>
  );
}
