import { clone } from "@bufbuild/protobuf";
import { useState } from "react";
import { ActionSchema, type Offer } from "../../gen/railhead/v1/action_pb";
import { Button, Field } from "../../ui";
import { useGame } from "../context";
import { stopTitle } from "../map/describe";
import { Gain } from "./Gain";
import { usePlay } from "./playContext";

/** Has the map point to an offer while its control has the pointer or the focus. */
function usePointing(offer: Offer) {
  const { consider } = usePlay();
  const [start, stop] = [() => consider(offer), () => consider(undefined)];
  return { onPointerEnter: start, onFocus: start, onPointerLeave: stop, onBlur: stop };
}

function OfferButton({ offer }: { offer: Offer }) {
  const { busy, submit } = useGame();
  const { action } = offer;
  return (
    <Button
      className="play-offer"
      busy={busy}
      onClick={() => action && void submit(action)}
      {...usePointing(offer)}
    >
      {offer.description}
      <Gain offer={offer} />
    </Button>
  );
}

function StationPurchase({ offer }: { offer: Offer }) {
  const { busy, submit, money } = useGame();
  const { board } = usePlay();
  const pointing = usePointing(offer);
  const { action, amount } = offer;
  const [price, setPrice] = useState(String(amount?.min));
  if (action?.move.case !== "buyStation" || !amount) return null;
  const { city, seller } = action.move.value;
  const what = `the station of ${seller} in ${city ? stopTitle(board, city) : ""}`;
  return (
    <form
      className="play-purchase"
      {...pointing}
      onSubmit={(event) => {
        event.preventDefault();
        const priced = clone(ActionSchema, action);
        if (priced.move.case === "buyStation") priced.move.value.price = Number(price);
        void submit(priced);
      }}
    >
      <Field
        label={`Price (${money(amount.min)} to ${money(amount.max)})`}
        type="number"
        required
        min={amount.min}
        max={amount.max}
        step={amount.step || 1}
        value={price}
        onChange={(event) => setPrice(event.target.value)}
      />
      <Button type="submit" className="play-offer" busy={busy}>
        Buy {what}
      </Button>
    </form>
  );
}

/** Offers that name a place on the map, other than lays. */
export function PlaceOffers({ offers }: { offers: readonly Offer[] }) {
  return offers.map((offer, index) =>
    offer.kind === "buy_station" && offer.amount ? (
      <StationPurchase key={`${index} ${offer.description}`} offer={offer} />
    ) : (
      <OfferButton key={index} offer={offer} />
    ),
  );
}
