-- Finds a player's rating over all titles as it stood at any time, for the balance lab.
CREATE INDEX rating_history_overall ON statistics.rating_history (player_id, finished_at, record_id)
  WHERE pool = '';

-- The summaries of people's games now tell more.
UPDATE statistics.archive SET rebuild_due = true WHERE EXISTS (SELECT FROM statistics.game_summaries);
