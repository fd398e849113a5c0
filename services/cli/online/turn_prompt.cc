#include "services/cli/online/turn_prompt.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <istream>
#include <set>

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

class Dialogue {
 public:
  Dialogue(const Turn& turn, std::istream& in, std::ostream& out)
      : turn_(turn), in_(in), out_(out) {
    std::vector<const v1::Offer*> listed;
    for (const v1::Offer& offer : turn.offers.offers()) {
      if (offer.action().seat() != turn.offers.waiting().seat()) continue;
      if (offer.action().has_pass()) {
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
    const std::string question =
        fmt::format("Amount, {} to {}{} (Enter for {}, b to go back): ", range.min(), range.max(),
                    step > 1 ? fmt::format(" in steps of {}", step) : "", range.min());
    while (const std::optional<std::string> word = Ask(question)) {
      if (*word == "b") break;
      if (word->empty()) return offer.action();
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
    } else if (key == "b" && opened_.size() > 1) {
      opened_.pop_back();
    } else {
      return key.empty();
    }
    return true;
  }

  std::string Heading() const {
    const v1::GameState& state = turn_.game.state();
    const v1::Waiting& waiting = state.progress().waiting();
    const auto company =
        std::ranges::find(state.companies(), waiting.company(), &v1::GameState::Company::name);
    const int cash =
        company == state.companies().end() ? state.players(waiting.seat()).cash() : company->cash();
    std::string step = waiting.step();
    std::ranges::replace(step, '_', ' ');
    return fmt::format("{}, with {}{}. {}, {}:", WhoActs(turn_.game.game()),
                       turn_.game.components().currency(), cash, state.progress().round().name(),
                       step);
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
    if (turn_.game.state().has_deal()) print("", turn_.game.state().deal().description());
    if (LastBidStands()) print("", turn_.last_bid.description());
    if (turn_.best_run) {
      print("r", fmt::format("Run the best routes for {}{}", turn_.game.components().currency(),
                             turn_.best_run->revenue()));
      for (const std::string& route : turn_.best_run->route_descriptions()) print("", "  " + route);
    }
    int number = 0;
    for (const MenuItem& item : *opened_.back()) print(std::to_string(++number), item.label);
    if (pass_ != nullptr) print("p", pass_->description());
    out_ << "      " << (opened_.size() > 1 ? "b back, " : "")
         << (turn_.print_advice ? "a advice, " : "") << "s state, m map, l log, q quit\n";
  }

  const Turn& turn_;
  std::istream& in_;
  std::ostream& out_;
  const v1::Offer* pass_ = nullptr;
  Menu top_;
  std::vector<const Menu*> opened_ = {&top_};
};

}  // namespace

std::optional<v1::Action> AskForAction(const Turn& turn, std::istream& in, std::ostream& out) {
  return Dialogue(turn, in, out).Run();
}

}  // namespace railhead::cli
