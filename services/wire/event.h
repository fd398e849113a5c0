#pragma once

#include "engine/model/event.h"
#include "engine/model/title_data.h"
#include "engine/text/narrator.h"
#include "railhead/v1/event.pb.h"

namespace railhead::wire {

v1::Event ToWire(const TitleData& data, const text::Narrator& narrator, const Event& event);
v1::Round ToWire(Round round);
v1::CertificateBundle ToWire(const CompanyData& company, Certificates certificates);

}  // namespace railhead::wire
