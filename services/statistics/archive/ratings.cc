#include "services/statistics/archive/ratings.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "services/results/elo.h"
#include "services/results/openskill.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

using runtime::Row;
using runtime::Transaction;

struct RatedGame {
  RecordId id = 0;
  std::string finished_at;
  std::string title;
  std::vector<PlayerId> players;
  std::vector<int> places;
};

struct Rating {
  int games = 0;
  std::string finished_at;
  results::Skill skill;
  double elo = results::kFirstElo;
};

using Ratings = std::map<std::pair<PlayerId, std::string>, Rating>;  // by player and pool

// How well a model foretold the pairs of one game.
struct Score {
  int pairs = 0;
  double hits = 0;
  double brier = 0;
  double log_loss = 0;

  // The chance that it gave to what then happened.
  void Add(double chance) {
    constexpr double kLeastChance = 1e-15;
    constexpr double kRounding = 1e-12;
    ++pairs;
    if (std::abs(chance - 0.5) < kRounding) {
      hits += 0.5;
    } else if (chance > 0.5) {
      hits += 1;
    }
    brier += (1 - chance) * (1 - chance);
    log_loss -= std::log(std::max(chance, kLeastChance));
  }
};

void Rewind(Transaction& transaction, const runtime::Parameters& first) {
  transaction.Execute("DELETE FROM statistics.forecasts WHERE (finished_at, record_id) >= ($1, $2)",
                      first);
  // Each rating goes back to the last row of its history that stays, or away if none does.
  transaction.Execute(R"(
    WITH undone AS (DELETE FROM statistics.rating_history WHERE (finished_at, record_id) >= ($1, $2)
                    RETURNING player_id, pool, games),
    kept AS MATERIALIZED (SELECT player_id, pool, min(games) - 1 AS games FROM undone GROUP BY 1, 2),
    unrated AS (DELETE FROM statistics.ratings t USING kept
                WHERE t.player_id = kept.player_id AND t.pool = kept.pool AND kept.games = 0)
    UPDATE statistics.ratings t
    SET (games, finished_at, mu, sigma, elo) =
      (SELECT games, finished_at, mu, sigma, elo FROM statistics.rating_history h
       WHERE h.player_id = kept.player_id AND h.pool = kept.pool AND h.games = kept.games)
    FROM kept WHERE t.player_id = kept.player_id AND t.pool = kept.pool AND kept.games > 0)",
                      first);
}

std::vector<RatedGame> LoadGames(Transaction& transaction, const std::string& finished_at,
                                 RecordId first_id) {
  std::vector<RatedGame> games;
  for (const Row& row : transaction.Execute(
           R"(SELECT r.record_id, statistics.microseconds(r.finished_at), r.title, p.player_id,
                     p.place
              FROM (SELECT record_id, finished_at, title FROM statistics.results
                    WHERE (finished_at, record_id) >= ($1, $2) AND rated AND NOT voided
                    ORDER BY finished_at, record_id LIMIT $3) r
              JOIN statistics.placings p USING (record_id)
              ORDER BY r.finished_at, r.record_id, p.seat)",
           {finished_at, first_id, kBatchSize})) {
    if (games.empty() || games.back().id != row.Int64(0)) {
      games.push_back(
          {.id = row.Int64(0), .finished_at = TimeText(ExactTimeAt(row, 1)), .title = row.Text(2)});
    }
    games.back().players.push_back(row.Int64(3));
    games.back().places.push_back(row.Int(4));
  }
  return games;
}

// Rates games in order. Ratings stay in memory from batch to batch, because a row that one
// transaction rewrites again and again grows slower each time.
class Rater {
 public:
  explicit Rater(Transaction& transaction) : transaction_(transaction) {}

  void RateBatch(const std::vector<RatedGame>& games) {
    constexpr std::size_t kMostKept = 50'000;
    if (ratings_.size() > kMostKept) StoreRatings();
    LoadRatings(games);
    for (const RatedGame& game : games) {
      Rate(game, "");
      Rate(game, game.title);
    }
    std::exchange(history_, {}).Send(transaction_, R"(
      INSERT INTO statistics.rating_history (player_id, pool, games, finished_at, record_id, mu,
                                             sigma, elo)
      SELECT * FROM unnest($1::bigint[], $2::text[], $3::int[], $4::timestamptz[], $5::bigint[],
                           $6::float8[], $7::float8[], $8::float8[]))");
    std::exchange(forecasts_, {}).Send(transaction_, R"(
      INSERT INTO statistics.forecasts (finished_at, record_id, pool, openskill_hits,
        openskill_brier, openskill_log_loss, elo_hits, elo_brier, elo_log_loss)
      SELECT * FROM unnest($1::timestamptz[], $2::bigint[], $3::text[], $4::float8[], $5::float8[],
                           $6::float8[], $7::float8[], $8::float8[], $9::float8[]))");
  }

  void StoreRatings() {
    RowBatch rows;
    for (const auto& [key, rating] : std::exchange(ratings_, {})) {
      rows.Add({key.first, key.second, rating.games, rating.finished_at, rating.skill.mu,
                rating.skill.sigma, rating.elo});
    }
    rows.Send(transaction_, R"(
      INSERT INTO statistics.ratings (player_id, pool, games, finished_at, mu, sigma, elo)
      SELECT * FROM unnest($1::bigint[], $2::text[], $3::int[], $4::timestamptz[], $5::float8[],
                           $6::float8[], $7::float8[])
      ON CONFLICT (player_id, pool) DO UPDATE SET games = excluded.games,
        finished_at = excluded.finished_at, mu = excluded.mu, sigma = excluded.sigma,
        elo = excluded.elo)");
  }

 private:
  // Of everyone in these games, in each pool that they count in.
  void LoadRatings(const std::vector<RatedGame>& games) {
    RowBatch wanted;
    for (const RatedGame& game : games) {
      for (const PlayerId player : game.players) {
        if (ratings_.try_emplace({player, ""}).second) wanted.Add({player, ""});
        if (ratings_.try_emplace({player, game.title}).second) wanted.Add({player, game.title});
      }
    }
    for (const Row& row : wanted.Send(transaction_, R"(
           SELECT player_id, pool, games, mu, sigma, elo
           FROM unnest($1::bigint[], $2::text[]) AS wanted (player, title),
             LATERAL (SELECT * FROM statistics.ratings
                      WHERE player_id = wanted.player AND pool = wanted.title OFFSET 0) found)")) {
      ratings_[{row.Int64(0), row.Text(1)}] = {
          .games = row.Int(2),
          .skill = {.mu = row.Double(3), .sigma = row.Double(4)},
          .elo = row.Double(5)};
    }
  }

  void Rate(const RatedGame& game, const std::string& pool) {
    std::vector<Rating*> table;
    std::vector<results::Skill> skills;
    std::vector<double> elos;
    for (const PlayerId player : game.players) {
      table.push_back(&ratings_.at({player, pool}));
      skills.push_back(table.back()->skill);
      elos.push_back(table.back()->elo);
    }
    NoteForecast(game, pool, skills, elos);
    skills = results::SkillsAfter(skills, game.places);
    elos = results::ElosAfter(elos, game.places);
    for (std::size_t seat = 0; seat < table.size(); ++seat) {
      Rating& rating = *table[seat];
      rating = {rating.games + 1, game.finished_at, skills[seat], elos[seat]};
      history_.Add({game.players[seat], pool, rating.games, game.finished_at, game.id,
                    rating.skill.mu, rating.skill.sigma, rating.elo});
    }
  }

  void NoteForecast(const RatedGame& game, const std::string& pool,
                    const std::vector<results::Skill>& skills, const std::vector<double>& elos) {
    Score openskill;
    Score elo;
    for (std::size_t ahead = 0; ahead < skills.size(); ++ahead) {
      for (std::size_t behind = 0; behind < skills.size(); ++behind) {
        if (game.places[ahead] >= game.places[behind]) continue;
        openskill.Add(results::ChanceAhead(skills, ahead, behind));
        elo.Add(results::EloChanceAhead(elos[ahead], elos[behind]));
      }
    }
    if (elo.pairs == 0) return;
    const double pairs = elo.pairs;
    forecasts_.Add({game.finished_at, game.id, pool, openskill.hits / pairs,
                    openskill.brier / pairs, openskill.log_loss / pairs, elo.hits / pairs,
                    elo.brier / pairs, elo.log_loss / pairs});
  }

  Transaction& transaction_;
  Ratings ratings_;
  RowBatch history_;
  RowBatch forecasts_;
};

void RateOnward(Transaction& transaction, std::string finished_at, RecordId first_id) {
  Rater rater(transaction);
  while (true) {
    const std::vector<RatedGame> games = LoadGames(transaction, finished_at, first_id);
    rater.RateBatch(games);
    if (games.size() < kBatchSize) break;
    finished_at = games.back().finished_at;
    first_id = games.back().id + 1;
  }
  rater.StoreRatings();
}

}  // namespace

void RateFrom(Transaction& transaction, Turn first) {
  const std::string finished_at = TimeText(first.finished_at);
  Rewind(transaction, {finished_at, first.id});
  RateOnward(transaction, finished_at, first.id);
}

void RateFromScratch(Transaction& transaction) {
  transaction.ExecuteScript(R"(DELETE FROM statistics.ratings;
                               DELETE FROM statistics.rating_history;
                               DELETE FROM statistics.forecasts)");
  RateOnward(transaction, "-infinity", 0);
}

}  // namespace railhead::statistics
