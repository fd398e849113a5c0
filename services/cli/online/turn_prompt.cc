#include "services/cli/online/turn_prompt.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <istream>
#include <set>

#include "engine/model/choices.h"
#include "services/cli/online/formats.h"
#include "services/cli/online/map_picture.h"
#include "services/cli/online/state_report.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

using Menu = std::vector<MenuItem>;

std::string Lowered(std::string text) {
  for (char& letter : text) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return text;
}

std::optional<int> NumberBetween(std::string_view text, int min, int max) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || number < min || number > max) return {};
  return number;
}

// By its number, or by its hex or company.
const MenuItem* Find(const Menu& menu, const std::string& word) {
  if (const auto number = NumberBetween(word, 1, static_cast<int>(menu.size()))) {
    return &menu[*number - 1];
  }
  // A name only ever opens a list, so that a slip of the finger cannot play a move.
  const auto found = std::ranges::find_if(menu, [&word](const MenuItem& item) {
    return item.offer == nullptr && !word.empty() && Lowered(item.subject) == word;
  });
  return found == menu.end() ? nullptr : &*found;
}

// One that stands beside the decision at hand, and leaves it open.
bool IsFree(const v1::Action& action, const v1::Waiting& waiting) {
  return action.seat() != waiting.seat() || action.has_return_private() ||
         (action.has_discard_train() && waiting.step() != "discard_trains");
}

class Dialogue {
 public:
  Dialogue(const Turn& turn, std::istream& in, std::ostream& out)
      : turn_(turn), in_(in), out_(out) {
    std::vector<const v1::Offer*> listed;
    for (const v1::Offer& offer : turn.offers.offers()) {
      const int seat = offer.action().seat();
      if (!turn.sits_here.at(seat)) continue;
      if (IsFree(offer.action(), turn.offers.waiting())) {
        free_.push_back(
            {.label = turn.game.game().players(seat).name() + ": " + offer.description(),
             .offer = &offer});
      } else if (offer.action().has_pass()) {
        pass_ = &offer;
      } else if (!offer.action().has_run_trains()) {
        listed.push_back(&offer);
      }
    }
    top_ = BuildMenu(listed, turn.game.components());
  }

  std::optional<v1::Action> Run() {
    PrintMenu();
    while (const std::optional<std::string> word = Ask("> ")) {
      if (*word == "q") break;
      if (*word == "p" && pass_ != nullptr) return pass_->action();
      if (*word == "r" && turn_.best_run) return turn_.best_run->action();
      const MenuItem* item = Find(*opened_.back(), *word);
      if (item != nullptr && item->offer != nullptr) {
        if (std::optional<v1::Action> action = Complete(*item->offer)) return action;
        if (!in_) break;
      } else if (item != nullptr) {
        opened_.push_back(&item->items);
      } else if (!Obey(*word)) {
        out_ << "Type one of the numbers or letters above.\n";
        continue;
      }
      PrintMenu();
    }
    return std::nullopt;
  }

 private:
  // In lower case, without the spaces around it.
  std::optional<std::string> Ask(std::string_view question) {
    out_ << question << std::flush;
    std::string line;
    if (!std::getline(in_, line)) {
      out_ << '\n';
      return std::nullopt;
    }
    line.erase(0, line.find_first_not_of(" \t"));
    line.erase(line.find_last_not_of(" \t\r") + 1);
    return Lowered(line);
  }

  std::optional<v1::Action> Complete(const v1::Offer& offer) {
    const v1::AmountRange& range = offer.amount();
    if (range.min() == range.max()) return offer.action();
    const int step = std::max(range.step(), 1);
    const int usual = offer.action().has_pay_dividend() ? range.max() : range.min();
    const std::string question =
        fmt::format("Amount, {} to {}{} (Enter for {}, b to go back): ", range.min(), range.max(),
                    step > 1 ? fmt::format(" in steps of {}", step) : "", usual);
    while (const std::optional<std::string> word = Ask(question)) {
      if (*word == "b") break;
      if (word->empty()) return WithAmount(offer, usual);
      const std::optional<int> amount = NumberBetween(*word, range.min(), range.max());
      if (amount && (*amount - range.min()) % step == 0) return WithAmount(offer, *amount);
    }
    return std::nullopt;
  }

  // The keys that play no move.
  bool Obey(const std::string& key) {
    if (key == "s") {
      out_ << '\n';
      PrintState(out_, turn_.game);
    } else if (key == "m") {
      out_ << '\n' << DrawMap(turn_.game.components(), turn_.game.state());
    } else if (key == "l") {
      turn_.print_log();
    } else if (key == "a" && turn_.print_advice) {
      turn_.print_advice();
    } else if (key == "f" && CanOpenFreeActions()) {
      opened_.push_back(&free_);
    } else if (key == "b" && opened_.size() > 1) {
      opened_.pop_back();
    } else {
      return key.empty();
    }
    return true;
  }

  bool CanOpenFreeActions() const { return !free_.empty() && opened_.back() != &free_; }

  const v1::GameState& state() const { return turn_.game.state(); }
  const v1::Waiting& waiting() const { return state().progress().waiting(); }

  // An empty one for no name.
  const v1::GameState::Company& CompanyNamed(const std::string& name) const {
    const auto found = std::ranges::find(state().companies(), name, &v1::GameState::Company::name);
    return found == state().companies().end() ? v1::GameState::Company::default_instance() : *found;
  }

  std::string Amount(int amount) const {
    return turn_.game.components().currency() + std::to_string(amount);
  }

  std::string Heading() const {
    const v1::GameState::Company& company = CompanyNamed(waiting().company());
    std::string means = Amount(
        waiting().company().empty() ? state().players(waiting().seat()).cash() : company.cash());
    if (!company.parent().empty()) {
      means = fmt::format("{} in the treasury of {}", Amount(CompanyNamed(company.parent()).cash()),
                          company.parent());
    }
    return fmt::format("{}, with {}. {}, {}:", WhoActs(turn_.game.game()), means,
                       state().progress().round().name(),
                       InWords(waiting().step(), turn_.game.components()));
  }

  // What bears on the decision, and is in no offer.
  std::vector<std::string> Reminders() const {
    std::vector<std::string> lines;
    if (state().has_deal()) lines.push_back(state().deal().description());
    if (LastBidStands()) lines.push_back(turn_.last_bid.description());
    const v1::GameState::Company& company = CompanyNamed(waiting().company());
    if (company.debt() > 0) {
      lines.push_back(fmt::format("{} still owes {}, and its president has {}", company.name(),
                                  Amount(company.debt()),
                                  Amount(state().players(waiting().seat()).cash())));
    }
    for (const v1::GameState::TrainSupply& supply : state().trains()) {
      if (turn_.best_run && supply.run_adjustment() != 0 &&
          std::ranges::count(company.trains(), supply.train()) > 0) {
        lines.push_back(
            fmt::format("A run {} {}",
                        supply.run_adjustment() < 0 ? "costs maintenance of" : "earns a bonus of",
                        Amount(std::abs(supply.run_adjustment()))));
      }
    }
    const bool may_close_private =
        std::ranges::any_of(turn_.offers.offers(), [](const v1::Offer& offer) {
          return offer.action().choose().option() == choices::kClosePrivate;
        });
    for (int place = 0; may_close_private && place < state().privates_size(); ++place) {
      if (state().privates(place).owner().company() != company.name()) continue;
      const v1::Components::Private& printed = turn_.game.components().privates(place);
      lines.push_back(printed.name() + ": " + printed.description());
    }
    return lines;
  }

  // Whether bidding goes on for the lot of the last bid, and for no other.
  bool LastBidStands() const {
    const auto lot_of = [](v1::Action::Bid bid) {
      bid.clear_amount();
      return bid.SerializeAsString();
    };
    std::set<std::string> lots;
    for (const v1::Offer& offer : turn_.offers.offers()) {
      if (offer.action().has_bid()) lots.insert(lot_of(offer.action().bid()));
    }
    return lots == std::set{lot_of(turn_.last_bid.bid_placed().bid())};
  }

  void PrintMenu() const {
    const auto print = [this](std::string_view key, const std::string& label) {
      out_ << fmt::format("{:>4}  {}\n", key, Printable(label));
    };
    out_ << '\n' << Printable(Heading()) << '\n';
    for (const std::string& line : Reminders()) print("", line);
    if (turn_.best_run) {
      print("r", "Run the best routes for " + Amount(turn_.best_run->revenue()));
      for (const std::string& route : turn_.best_run->route_descriptions()) print("", "  " + route);
    }
    int number = 0;
    for (const MenuItem& item : *opened_.back()) print(std::to_string(++number), item.label);
    if (pass_ != nullptr) print("p", pass_->description());
    out_ << "      " << (opened_.size() > 1 ? "b back, " : "")
         << (CanOpenFreeActions() ? "f free actions, " : "")
         << (turn_.print_advice ? "a advice, " : "") << "s state, m map, l log, q quit\n";
  }

  const Turn& turn_;
  std::istream& in_;
  std::ostream& out_;
  const v1::Offer* pass_ = nullptr;
  Menu top_;
  Menu free_;
  std::vector<const Menu*> opened_ = {&top_};
};

}  // namespace

std::optional<v1::Action> AskForAction(const Turn& turn, std::istream& in, std::ostream& out) {
  return Dialogue(turn, in, out).Run();
}

}  // namespace railhead::cli
