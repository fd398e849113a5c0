#include "engine/titles/g1849/issue_shares.h"

#include "engine/mechanics/cash.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/share_trade.h"

namespace railhead::g1849 {
namespace {

Percent PercentOf(const IssueShares& issue) {
  return issue.shares * kShare + issue.doubles * kDoubleShare;
}

Money Proceeds(const View& game, CompanyId company, const IssueShares& issue) {
  return game.Price(company) * (PercentOf(issue) / kShare);
}

Verdict CheckIssue(const View& game, CompanyId company, const IssueShares& issue) {
  const Certificates treasury = game.company(company).HeldBy(kBank);
  if (issue.shares < 0 || issue.shares > treasury.shares || issue.doubles < 0 ||
      issue.doubles > treasury.doubles || PercentOf(issue) == 0) {
    return Refusal{Rule::kSharesNotHeld};
  }
  if (issue.doubles > 0 && issue.shares < treasury.shares) return Refusal{Rule::kLastCertificate};
  const Percent limit = game.data().share_rules.pool_limit;
  const Percent after = game.PercentHeld(kPool, company) + PercentOf(issue);
  if (after > limit) return Refusal{Rule::kPoolLimit, limit, after};
  return kAllowed;
}

Verdict CheckRedemption(const View& game, CompanyId company, const BuyShares& redemption) {
  if (redemption.company != company || redemption.from != kPool || redemption.swap)
    return Refusal{Rule::kShareUnavailable};
  if (const Verdict refused = CheckCertificateOnSale(game, redemption)) return refused;
  return CheckAffordable(game.Cash(company), PurchaseCost(game, redemption));
}

class IssueOrRedeem : public Step {
 public:
  std::string_view name() const override { return "issue_or_redeem"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, IssueShares, BuyShares>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    if (!game.company(frame.company).has_operated) return Progress::kDone;
    OfferSink any(MoveKinds::Of<IssueShares, BuyShares>(), nullptr);
    ListOffers(game, frame, any);
    return any.found() ? Progress::kWaiting : Progress::kDone;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    const CompanyId company = frame.company;
    for (int shares = 0; shares <= game.company(company).HeldBy(kBank).shares; ++shares) {
      for (const IssueShares issue : {IssueShares{shares, 0}, IssueShares{shares, 1}}) {
        if (!CheckIssue(game, company, issue)) sink.Add(issue, -Proceeds(game, company, issue));
      }
    }
    for (const Percent size : {kShare, kDoubleShare}) {
      const BuyShares redemption{company, kPool, size};
      if (!CheckRedemption(game, company, redemption))
        sink.Add(redemption, PurchaseCost(game, redemption));
    }
    sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const CompanyId company = frame.company;
    if (const auto* issue = std::get_if<IssueShares>(&action.move)) {
      if (const Verdict refused = CheckIssue(game, company, *issue)) return refused;
      Certificates issued = Certificates::Ordinary(issue->shares);
      if (issue->doubles > 0) issued += Certificates::Double();
      game.Pay(kBank, company, Proceeds(game, company, *issue), CashReason::kShares);
      MoveCertificates(game, company, kBank, kPool, issued);
      MoveDown(game, company, PercentOf(*issue) / kShare);
    } else if (const auto* redemption = std::get_if<BuyShares>(&action.move)) {
      if (const Verdict refused = CheckRedemption(game, company, *redemption)) return refused;
      game.Pay(company, kBank, PurchaseCost(game, *redemption), CashReason::kShares);
      MoveCertificates(game, company, kPool, kBank, CertificateOf(redemption->percent));
    }
    frame.done = true;
    return kAllowed;
  }
};

}  // namespace

StepId AddIssueStep(const Assembly& assembly) { return assembly.rules().Add(IssueOrRedeem()); }

}  // namespace railhead::g1849
