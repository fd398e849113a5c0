export function Chat() {
  return <h2>Chat</h2>;
}
