/** Marks a holding that includes the presidency. */
export function President() {
  return (
    <span className="president" role="img" aria-label="president" title="President">
      ★
    </span>
  );
}
