#include <algorithm>
#include <utility>

#include "services/balance/sheets.h"

namespace railhead::balance {
namespace {

using report::Holds;

// More bars than this are no help.
constexpr std::size_t kMostBars = 40;

struct Subject {
  const Tally* tally;
  std::string name;
  const Edge* edge;
  std::vector<report::Value> facts;
};

struct Wording {
  const char* id;
  const char* title;
  const char* better;
  const char* worse;
  const char* wins;
  const char* note;
};

// The side on which each outcome shows the holder.
struct Sides {
  int by_wins = 0;
  int by_worth = 0;

  // 0 if they contradict each other.
  int together() const { return std::clamp(by_wins + by_worth, -1, 1); }
};

Sides SidesOf(const Subject& subject, Allowance allowance, double confidence) {
  return {SideOf(subject.edge->WinRate(allowance), 1.0 / subject.tally->players, confidence),
          SideOf(subject.edge->Worth(allowance), 0, confidence)};
}

std::string Judge(Draft& draft, const Subject& subject, const Wording& wording, double confidence) {
  if (subject.edge->IsEntangled()) return "cannot be told from who holds it";
  if (!subject.edge->Worth().known()) return kNotEnough;
  if (subject.tally->lacks_ratings()) return kNoRatings;
  const Sides sides = SidesOf(subject, Allowance::kOnce, confidence);
  if (sides.together() == 0)
    return sides.by_wins == 0 ? "no clear edge" : "wins and worth disagree";
  // Ratings measure skill with error, so allowing for them once leaves some of its effect.
  if (subject.tally->of_people() &&
      SidesOf(subject, Allowance::kTwice, confidence).together() != sides.together()) {
    return "may be the players' skill";
  }
  std::string verdict = sides.together() > 0 ? wording.better : wording.worse;
  if (sides.by_wins != sides.by_worth) verdict += sides.by_wins != 0 ? ", by wins" : ", by worth";
  draft.findings.push_back({wording.id, subject.name, verdict});
  return verdict;
}

// A sentence about the games that have too few ratings, if any do.
std::string RatingsNote(const std::vector<Subject>& subjects) {
  std::string labels;
  const Tally* last = nullptr;
  for (const Subject& subject : subjects) {
    if (std::exchange(last, subject.tally) == subject.tally || !last->lacks_ratings()) continue;
    labels += (labels.empty() ? "" : ", ") + last->label;
  }
  if (labels.empty()) return "";
  return "Ratings are missing in " + labels + ": under " +
         std::to_string(Tally::kLeastRatedPercent) +
         "% of the players had one before the game. There, wins and edge may be the players' "
         "skill, and get no verdict. ";
}

void AddSheet(Draft& draft, const Wording& wording, std::vector<report::Column> columns,
              const std::vector<Subject>& subjects) {
  const auto has_skills = [](const Subject& subject) {
    return subject.tally->skills() > 0 && !subject.tally->lacks_ratings();
  };
  const bool adjusts = std::ranges::any_of(subjects, has_skills);
  columns.push_back({"wins", wording.wins, Holds::kRate, 1});
  columns.push_back({"edge", "Edge in worth", Holds::kRate, 1});
  if (adjusts) columns.push_back({"raw_edge", "Edge ignoring skill", Holds::kRate, 1});
  columns.push_back({"finding", "Finding"});

  int comparisons = 0;
  for (const Subject& subject : subjects) comparisons += subject.edge->Worth().known() ? 2 : 0;
  draft.comparisons += comparisons;
  const double confidence = ConfidenceAmong(comparisons);

  report::SheetBuilder sheet(draft.report, wording.id, wording.title, columns);
  sheet.Note(std::string(wording.note) +
             (adjusts ? " Wins and edge allow for each player's rating before the game, or for the "
                        "kind of bot. "
                      : " ") +
             RatingsNote(subjects) + CorrectionNote(comparisons));
  if (comparisons > 0 && subjects.size() <= kMostBars) sheet.BarChart(columns[0].id, {"edge"}, 0);
  for (const Subject& subject : subjects) {
    const bool entangled = subject.edge->IsEntangled();
    const auto shown = [&](const Figure& figure) {
      return entangled ? report::Value(std::nullopt) : Shown(figure, confidence);
    };
    std::vector<report::Value> row{subject.name};
    row.insert(row.end(), subject.facts.begin(), subject.facts.end());
    row.push_back(shown(subject.edge->WinRate()));
    row.push_back(shown(subject.edge->Worth()));
    if (adjusts) row.push_back(shown(subject.edge->Worth(Allowance::kNone)));
    row.emplace_back(Judge(draft, subject, wording, confidence));
    sheet.AddRow(row);
  }
}

// Empty for what does not apply.
report::Value MeanIfAny(const Ratio& mean) {
  return mean.games() == 0 ? report::Value(std::nullopt) : Shown(mean.Value());
}

constexpr Wording kSeats{
    "seats",
    "Advantage by seat",
    "favoured",
    "handicapped",
    "Wins",
    "The edge is the seat's final worth less that of the others, as a part of the table's mean."};
constexpr Wording kPrivates{
    "privates",
    "Privates against their price",
    "strong for its price",
    "weak for its price",
    "Buyer wins",
    "How the first buyer fared after paying, allowing for the seat. Cash back is the private's "
    "income to that buyer and what it was sold for; it is left out where a share or a minor comes "
    "with it. Buyers choose, so an edge shows an association: to learn what another price would "
    "do, override it in an arm."};
constexpr Wording kCompanies{
    "companies",
    "Companies against their price",
    "founder does well",
    "founder does badly",
    "Founder wins",
    "How the first president fared, allowing for the seat. The last price is that at the company's "
    "closing or the game's end. A late company is founded by whoever has the cash, so its edge may "
    "be the effect of leading rather than the cause."};

}  // namespace

void AddEdgeSheets(Draft& draft, const Tallies& tallies) {
  std::vector<Subject> seats;
  std::vector<Subject> privates;
  std::vector<Subject> companies;
  for (const Tally* tally : tallies) {
    for (int seat = 0; seat < tally->players; ++seat) {
      seats.push_back(
          {tally, tally->label + " seat " + std::to_string(seat + 1), &tally->seats[seat]});
    }
    for (const PrivateTally& lot : tally->privates) {
      privates.push_back({tally,
                          tally->label + " " + lot.name,
                          &lot.edge,
                          {lot.face_value, MeanIfAny(lot.price), MeanIfAny(lot.cash_back)}});
    }
    for (const CompanyTally& company : tally->companies) {
      companies.push_back(
          {tally,
           tally->label + " " + company.name,
           &company.edge,
           {Shown(company.revenue.ShareOf(tally->played_out)), MeanIfAny(company.first_price),
            MeanIfAny(company.last_price), MeanIfAny(company.revenue)}});
    }
  }
  AddSheet(draft, kSeats, {{"seat", "Seat"}}, seats);
  AddSheet(draft, kPrivates,
           {{"private", "Private"},
            {"face_value", "Face value", Holds::kNumber},
            {"price", "Price paid", Holds::kMean},
            {"cash_back", "Cash back", Holds::kMean}},
           privates);
  AddSheet(draft, kCompanies,
           {{"company", "Company"},
            {"founded", "Founded", Holds::kRate},
            {"first_price", "First price", Holds::kMean},
            {"last_price", "Last price", Holds::kMean},
            {"revenue", "Revenue", Holds::kMean}},
           companies);
}

}  // namespace railhead::balance
