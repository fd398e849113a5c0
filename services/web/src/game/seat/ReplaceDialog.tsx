import { useState } from "react";
import { api, newRequestId } from "../../api";
import { useTitles } from "../../api/useTitles";
import { Field, SelectField } from "../../ui";
import { Confirm } from "../cards/Confirm";
import { useGame } from "../context";

export function ReplaceDialog({ seat, onClose }: { seat: number; onClose: () => void }) {
  const { game, playerName, refresh } = useGame();
  const bots = useTitles().data?.bots ?? [];
  const [bot, setBot] = useState("");
  const [name, setName] = useState("");
  const replace = async () => {
    await api.seats.replacePlayer({
      gameId: game.id,
      requestId: newRequestId(),
      seat,
      successor: bot ? { case: "bot", value: bot } : { case: "accountName", value: name.trim() },
    });
    await refresh();
  };
  return (
    <Confirm
      title={`Give away the seat of ${playerName(seat)}`}
      confirm="Give the seat"
      action={replace}
      onClose={onClose}
    >
      {game.settings?.rated && (
        <p className="notice">
          This game is rated. Giving the seat to a bot counts as its player's resignation, and only
          an admin can give it to a person, before the first move.
        </p>
      )}
      <SelectField label="To" value={bot} onChange={({ target }) => setBot(target.value)}>
        <option value="">A person</option>
        {bots.map((kind) => (
          <option key={kind} value={kind}>
            The bot “{kind}”
          </option>
        ))}
      </SelectField>
      {!bot && (
        <Field
          label="Account name"
          hint="They get the seat at once, and find the game in their lobby."
          required
          autoComplete="off"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
    </Confirm>
  );
}
