import { readable } from "../../pages/wording";

export interface StepWords {
  /** What is to be decided, as it follows a name. */
  readonly question: string;
  /** What passing means here. */
  readonly pass: string;
}

const steps = (train: string): Record<string, [question: string, pass?: string]> => ({
  opening_sale: ["buy or bid on a private"],
  private_auction: ["bid for a private"],
  company_auction: ["bid for the company"],
  package_auction: ["bid for a starting package"],
  line_auction: ["bid for a line"],
  choose_order: ["choose a place in the playing order"],
  set_par: ["set the share price"],
  found_company: ["found a company"],
  stock_turn: ["buy or sell shares"],
  founder_shares: ["add shares of the new company", "No more"],
  choose_handover: ["choose certificates for the presidency"],
  choose_home: ["choose a home"],
  redeem: ["redeem a share", "Skip"],
  issue_or_redeem: ["issue or redeem shares", "Skip"],
  choose_landing: ["use the private's power, or keep it"],
  lay_track: ["lay track", "End track"],
  build: ["build track and stations", "End building"],
  build_bonus: ["use the building bonus", "Skip bonus"],
  place_station: ["place a station", "Skip station"],
  buy_station: ["buy another company's station", "Skip"],
  run_trains: [`run ${train}s`],
  dividend: ["decide the dividend"],
  buy_permit: [`buy a permit for special ${train}s`, "Skip"],
  buy_trains: [`buy ${train}s`, "Done"],
  assign_trains: [`assign ${train}s to lines`],
  discard_trains: [`discard a ${train} over the limit`],
  privates: ["buy a private or use a power", "End turn"],
  bond: ["issue or repay a bond", "Skip"],
  raise_debt: ["raise the money that is owed"],
  choose_loan: ["borrow, or leave the game"],
  merger: ["decide on the merger", "Decline"],
  merger_station: ["choose the station to take over"],
  merger_turn: ["convert or merge", "Done"],
  name_major: ["choose the new major"],
  remove_station: ["give up a station"],
  merger_shares: ["buy into the new major"],
  nationalise: ["decide on nationalisation", "Stay independent"],
  consent: ["answer a deal"],
});

/** A step of a later release goes by its name. */
export function wordsFor(step: string, trainWord: string): StepWords {
  const [question, pass = "Pass"] = steps(trainWord)[step] ?? [readable(step).toLowerCase()];
  return { question, pass };
}
