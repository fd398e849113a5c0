export function formatMoney(currency: string, amount: number): string {
  return `${amount < 0 ? "−" : ""}${currency}${Math.abs(amount).toLocaleString("en")}`;
}
