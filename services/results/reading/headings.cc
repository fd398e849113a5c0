#include "services/results/reading/headings.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <string>

#include "services/results/player_name.h"

namespace railhead::results {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

struct Synonyms {
  Role role;
  std::string_view words;  // the surest first, each followed by a space
  bool vague = false;
};

constexpr Synonyms kSynonyms[] = {
    {Role::kId, "gameid gameno gamenumber gamenum gamenr matchid matchno playid tableid spielnr "},
    {Role::kId, "id match ", true},
    {Role::kGame, "game spiel partie jeu juego gioco spel partita partida "},
    {Role::kDivision, "division div "},
    {Role::kPool, "group pool gruppe groupe poule grupo girone "},
    {Role::kRound, "round heat session runde "},
    {Role::kTable, "table tableno tablenumber tisch "},
    {Role::kDate,
     "date dateplayed playdate gamedate played playedon playedat datum fecha data startdate start "
     "started starttime startedat datetime timestamp day when enddate finishdate end ended "
     "finished finishedat finishtime endtime "},
    {Role::kTitle, "title gametitle gamename titel titre titolo título titulo boardgame "},
    {Role::kPlayerCount, "numplayers playercount numberofplayers nplayers "},
    {Role::kTeam, "team teams teamname "},
    {Role::kPlayer,
     "player playername playersname spieler joueur jugador giocatore speler name fullname username "
     "nickname participant user handle nom nombre nome naam players playerid "},
    {Role::kSeat, "seat seatno seatnumber seatorder turnorder playerorder startposition sitz "},
    {Role::kScore,
     "networth finalnetworth totalnetworth finalworth totalworth worth finalscore totalscore "
     "endscore gamescore score finaltotal finalvalue totalvalue netvalue vermögen endstand "
     "punteggio puntuación "},
    {Role::kScore,
     "total totalpoints victorypoints vp wealth money finalmoney points pts punkte puntos punti "
     "punten result ergebnis ",
     true},
    {Role::kPlace,
     "place finalplace rank finalrank placing placement finishposition finishingposition "
     "finalposition finishorder ranking platz rang plaats puesto "},
    {Role::kPlace, "position pos finish standing ", true},
};

const std::map<std::string_view, Heading>& Vocabulary() {
  static const auto kWords = [] {
    std::map<std::string_view, Heading> words;
    for (auto [role, rest, vague] : kSynonyms) {
      for (; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
        const int rank = static_cast<int>(words.size());
        words[rest.substr(0, rest.find(' '))] = {.role = role, .rank = rank, .vague = vague};
      }
    }
    return words;
  }();
  return kWords;
}

Heading Lookup(std::string_view word) {
  const auto found = Vocabulary().find(word);
  return found == Vocabulary().end() ? Heading() : found->second;
}

std::string HeadingKey(std::string_view cell) {
  std::string folded = NameKey(cell);
  for (const std::string_view currency : {"€", "£", "¥"}) {
    if (folded.ends_with(currency)) folded.erase(folded.size() - currency.size());
  }
  // "Player (2)" is numbered, and "Score (%)" is no score.
  const std::size_t bracket = folded.find_first_of("([", 1);
  if (bracket != kNone && folded.find_first_of("0123456789%", bracket) == kNone) {
    folded.resize(bracket);
  }
  std::erase_if(folded, [](unsigned char byte) {
    return byte < 0x80 && byte != '%' && std::isalnum(byte) == 0;
  });
  // "Game #" is an id for sure.
  if (cell.ends_with('#') && Lookup(folded).role == Role::kGame) return "gameno";
  if (cell.starts_with('#') && folded == "players") return "numplayers";
  return folded;
}

// The words around the number of "p1", "Player 1 Score" or "Score P1".
Heading ReadSlotWords(std::string_view before, std::string_view after) {
  const auto names_player = [](std::string_view word) {
    return word == "p" || word == "seat" || Lookup(word).role == Role::kPlayer;
  };
  if (!after.empty()) return names_player(before) ? Lookup(after) : Heading();
  if (names_player(before))
    return before == "p" || before == "seat" ? Lookup("player") : Lookup(before);
  if (before == "s" || before == "nw") return Lookup("score");
  for (const std::string_view player : {"player", "p"}) {
    if (before.ends_with(player) && Lookup(before).role == Role::kUnknown) {
      before.remove_suffix(player.size());
    }
  }
  return Lookup(before);
}

Heading ReadNumbered(std::string_view key) {
  constexpr std::string_view kDigits = "0123456789";
  const std::size_t start = key.find_first_of(kDigits);
  const std::size_t end = std::min(key.find_first_not_of(kDigits, start), key.size());
  if (start == kNone || end - start > 2) return {};
  std::string_view after = key.substr(end);

  Heading heading;
  if (start > 0) {
    heading = ReadSlotWords(key.substr(0, start), after);
  } else if (after.starts_with("st") || after.starts_with("nd") || after.starts_with("rd") ||
             after.starts_with("th")) {
    after.remove_prefix(2);
    // "1st player" may be the first to move, so only these are known to be places.
    const bool by_place = after.empty() || after.starts_with("place");
    if (after.starts_with("place")) after.remove_prefix(std::string_view("place").size());
    heading = Lookup(after.empty() ? "player" : after);
    heading.by_place = by_place;
  }
  constexpr Role kOfOnePlayer[] = {Role::kPlayer, Role::kSeat, Role::kScore, Role::kPlace,
                                   Role::kTeam};
  if (std::ranges::count(kOfOnePlayer, heading.role) == 0) return {};
  heading.slot = std::stoi(std::string(key.substr(start, end - start)));
  return heading;
}

}  // namespace

Heading ReadHeading(std::string_view cell) {
  if (cell.size() > kMaxNameBytes) return {};
  const std::string key = HeadingKey(cell);
  const Heading plain = Lookup(key);
  return plain.role == Role::kUnknown ? ReadNumbered(key) : plain;
}

}  // namespace railhead::results
