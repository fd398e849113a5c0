import type { Party } from "../../gen/railhead/v1/action_pb";
import type {
  Components,
  Components_Company,
  GameState,
  GameState_Company,
} from "../../gen/railhead/v1/view_pb";

/** A company as it stands, with what is printed on its charter. */
export type Charter = GameState_Company & { readonly print: Components_Company };

export type Holder = Party["who"];

export function chartersOf(components: Components, state: GameState): Charter[] {
  return state.companies.flatMap((company, index) => {
    const print = components.companies[index];
    return print ? [{ ...company, print }] : [];
  });
}

export const isInPlay = ({ status }: Charter) => status === "founded" || status === "floated";

/** The dearest first, and of equal prices as they lie on the market. */
export function byPrice(a: Charter, b: Charter): number {
  return (
    b.price - a.price ||
    (b.position?.column ?? 0) - (a.position?.column ?? 0) ||
    (a.position?.row ?? 0) - (b.position?.row ?? 0) ||
    a.markersAbove - b.markersAbove
  );
}

export function isParty(party: Party | undefined, holder: Holder): boolean {
  return party?.who.case === holder.case && party?.who.value === holder.value;
}

export function holdingOf(company: GameState_Company, holder: Holder) {
  return company.holdings.find((holding) => isParty(holding.holder, holder))?.certificates;
}

export function percentOf(company: GameState_Company, holder: Holder): number {
  return holdingOf(company, holder)?.percent ?? 0;
}

export function privatesOf(components: Components, state: GameState, owner: Holder) {
  return components.privates.filter((_, index) => isParty(state.privates[index]?.owner, owner));
}

export function linesOf(charters: readonly Charter[], company: string): Charter[] {
  return charters.filter(({ parent }) => parent === company);
}

/** With those that its lines run. */
export function fleetOf(charters: readonly Charter[], company: Charter): string[] {
  return [company, ...linesOf(charters, company.name)].flatMap(({ trains }) => trains);
}

/** What a company's lines have earned for it since its last dividend. */
export function revenueBoxOf(charters: readonly Charter[], company: string): number {
  return linesOf(charters, company).reduce((sum, { cash }) => sum + cash, 0);
}
