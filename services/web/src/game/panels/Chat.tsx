import { timestampDate } from "@bufbuild/protobuf/wkt";
import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { api, newRequestId, useSession } from "../../api";
import type { ChatMessage } from "../../gen/railhead/v1/table_pb";
import { Button, ErrorNotice } from "../../ui";
import { useGame } from "../context";
import "./panels.css";
import { useChatRead, useUnreadChat } from "./unreadChat";
import { useFollowedEnd } from "./useFollowedEnd";

const PAGE = 200;
const LONGEST = 1000;

const timeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Message({ message: { author, text, time, sequence } }: { message: ChatMessage }) {
  const round = useGame().log[Number(sequence)]?.progress?.round?.name;
  return (
    <div className="chat-message">
      <p>
        <b>{author}</b>{" "}
        <small className="muted">
          {round} · {time && timeFormat.format(timestampDate(time))}
        </small>
      </p>
      <p className="chat-text">{text || <i className="muted">deleted</i>}</p>
    </div>
  );
}

function Composer() {
  const { game, refresh } = useGame();
  const [text, setText] = useState("");
  // The same words keep their request id, so that sending them again after a failure posts once.
  const attempt = useRef({ text: "", requestId: "" });
  const post = useMutation({
    mutationFn: async (words: string) => {
      if (attempt.current.text !== words)
        attempt.current = { text: words, requestId: newRequestId() };
      await api.seats.postMessage({ gameId: game.id, ...attempt.current });
      attempt.current = { text: "", requestId: "" };
      setText((typed) => (typed.trim() === words ? "" : typed));
      void refresh();
    },
  });
  const send = () => {
    if (text.trim() && !post.isPending) post.mutate(text.trim());
  };
  return (
    <>
      <ErrorNotice error={post.error} />
      <div className="feed-controls">
        <textarea
          aria-label="Message"
          placeholder="Write to the table"
          rows={1}
          maxLength={LONGEST}
          enterKeyHint="send"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            send();
          }}
        />
        <Button busy={post.isPending} onClick={send}>
          Send
        </Button>
      </div>
    </>
  );
}

export function Chat() {
  const { game, chat } = useGame();
  const { account } = useSession();
  const [shown, setShown] = useState(PAGE);
  const list = useFollowedEnd(chat);
  useChatRead();
  const members = [game.hostAccountId, ...game.players.map(({ accountId }) => accountId)];
  const mayWrite = account && (account.admin || members.includes(account.id));
  return (
    <div className="feed">
      <div className="feed-scroll" role="log" aria-label="Messages" tabIndex={0} {...list}>
        {chat.length === 0 && <p className="chat-note muted">Nobody has written yet.</p>}
        {chat.length > shown && (
          <Button small variant="quiet" onClick={() => setShown(shown + PAGE)}>
            Show earlier messages
          </Button>
        )}
        {chat.slice(-shown).map((message) => (
          <Message key={message.number} message={message} />
        ))}
      </div>
      {mayWrite ? (
        <Composer />
      ) : (
        <p className="feed-controls muted">Only the players and the host can write here.</p>
      )}
    </div>
  );
}

export function ChatLabel() {
  const unread = useUnreadChat();
  return <>Chat {unread > 0 && <span className="badge badge-attention">{unread} new</span>}</>;
}
