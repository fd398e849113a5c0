import { Choice, Field, SelectField } from "../../ui";
import { readable } from "../wording";
import { Cards } from "./controls";
import { usualSeatName, type Draft, type DraftProps, type HotSeat } from "./draft";

function HotSeats({ draft, change, bots }: DraftProps & { bots: string[] }) {
  const set = (seat: number, holder: HotSeat) =>
    change({ hotSeats: draft.hotSeats.with(seat, holder) });
  return (
    <>
      {draft.hotSeats.slice(0, draft.players).map((holder, seat) => (
        <div key={seat} className="field-pair">
          <Field
            label={`Seat ${seat + 1}`}
            value={holder.name}
            placeholder={usualSeatName(holder, seat)}
            maxLength={64}
            onChange={({ target }) => set(seat, { ...holder, name: target.value })}
          />
          <SelectField
            label={
              <>
                <span className="visually-hidden">Seat {seat + 1} </span>Played by
              </>
            }
            value={holder.bot}
            onChange={({ target }) => set(seat, { ...holder, bot: target.value })}
          >
            <option value="">A person</option>
            {bots.map((bot) => (
              <option key={bot} value={bot}>
                {readable(bot)} bot
              </option>
            ))}
          </SelectField>
        </div>
      ))}
      <Choice
        label="Keep this order"
        hint="Otherwise the seats are drawn by lot."
        checked={draft.keepSeatOrder}
        onChange={({ target }) => change({ keepSeatOrder: target.checked })}
      />
    </>
  );
}

export function PlayerFields({ draft, change, bots }: DraftProps & { bots: string[] }) {
  const { minPlayers, maxPlayers } = draft.title;
  const counts = Array.from({ length: maxPlayers - minPlayers + 1 }, (_, n) => minPlayers + n);
  return (
    <>
      <Cards<Draft["company"]>
        label="Who plays"
        value={draft.company}
        onChange={(company) => change({ company })}
        choices={[
          { value: "open", title: "Open table", note: "Anybody may join or watch." },
          { value: "private", title: "Private table", note: "Only those whom you invite." },
          { value: "hotSeat", title: "Hot seat", note: "On this device, or against bots." },
        ]}
      />
      <Cards
        label="Seats"
        className="count-cards"
        value={draft.players}
        onChange={(players) => change({ players })}
        choices={counts.map((value) => ({ value, title: value }))}
      />
      {draft.company !== "hotSeat" && (
        <Choice
          label="Rated"
          hint="The result counts for the leaderboard. With bots in empty seats, it does not."
          checked={draft.rated}
          onChange={({ target }) => change({ rated: target.checked })}
        />
      )}
      {draft.company === "hotSeat" && <HotSeats draft={draft} change={change} bots={bots} />}
    </>
  );
}
