#pragma once

// Who holds which certificates, and what follows from that: limits, floating and presidencies.

#include "engine/model/context.h"

namespace railhead {

void MoveCertificates(Context& game, CompanyId company, Party from, Party to,
                      Certificates certificates);

bool CountsTowardsLimit(const View& game, CompanyId company);

// Privates and share certificates, as the certificate limit counts them.
int CertificateCount(const View& game, Seat seat);

// Whether the player may take one more certificate that counts.
Verdict CheckRoomForCertificate(const View& game, Seat seat);

// Over the certificate limit, or over the holding limit of a company.
bool IsOverLimit(const View& game, Seat seat);

// Sets the par of a company whose president's certificate the player has just been given.
void FoundCompany(Context& game, CompanyId company, Seat president, Cell par);

void Float(Context& game, CompanyId company);

// Floats and funds a founded company once enough of it has left the offering. Under
// incremental capital it does nothing.
void FloatIfSold(Context& game, CompanyId company);

// Who takes over if the president is left with this much, or nobody.
Seat FindSuccessor(const View& game, CompanyId company, Percent president_keeps);

// A presidency that must change hands.
struct Handover {
  CompanyId company;
  Seat successor;
  int shares_sold = 0;  // out of the president's certificate; they then go to the pool
};

// The ways in which a successor can pay for the president's certificate, full shares first. A 20%
// certificate is listed only if nothing else will do.
FixedVector<Certificates, 2> HandoverPayments(const View& game, CompanyId company, Seat successor);

void HandOver(Context& game, const Handover& handover, Certificates payment);

}  // namespace railhead
