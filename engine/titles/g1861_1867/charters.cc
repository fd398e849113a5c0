#include "engine/titles/g1861_1867/data.h"

namespace railhead::g1861_1867 {
namespace {

constexpr CompanySpec Minor(std::string_view name, std::string_view full_name,
                            std::string_view from_phase, std::string_view home = {},
                            int home_city = 0) {
  return {.name = name,
          .full_name = full_name,
          .kind = CompanyKind::kMinor,
          .home = home,
          .token_prices = {0},
          .certificates = Certificates::President(),
          .president_percent = 100,
          .home_city = home_city,
          .share_percent = 50,
          .founded_from_phase = from_phase,
          .loan_limit = 2};
}

constexpr CompanySpec Major(std::string_view name, std::string_view full_name) {
  return {.name = name,
          .full_name = full_name,
          .token_prices = {0, 20, 40},
          .certificates = {.president = 1, .shares = 8},
          .founded_from_phase = "4",
          .loan_limit = 5};
}

// The rules give its credit no limit. At ours it pays what it can, and is never nationalised.
constexpr CompanySpec National(std::string_view name, std::string_view full_name,
                               std::string_view home, int home_city) {
  return {.name = name,
          .full_name = full_name,
          .kind = CompanyKind::kNational,
          .home = home,
          .token_prices = {0, 0, 0, 0, 0, 0, 0, 0},
          .home_city = home_city,
          .loan_limit = 250};
}

constexpr PrivateSpec Private(int number, std::string_view name, std::string_view full_name,
                              std::string_view bonus_place = {}) {
  const Money face_value = 15 + 15 * number;
  return {.name = name,
          .full_name = full_name,
          .face_value = face_value,
          .income = 5 + 5 * number,
          .company_prices = {{"3", 1, face_value}},
          .opening_bid = 10 + 10 * number,
          .bonus_place = bonus_place,
          .bonus = bonus_place.empty() ? 0 : 10};
}

constexpr CompanySpec kCompanies1861[] = {
    Minor("RO", "Riga-Orel Railway", "2", "B4"),
    Minor("KB", "Kiev-Brest Railway", "2", "D14", 1),
    Minor("OK", "Odessa-Kiev Railway", "2", "D20"),
    Minor("KK", "Kiev-Kursk Railway", "2", "D14", 2),
    Minor("SPW", "St. Petersburg Warsaw", "2", "E1"),
    Minor("KR", "Kharkiv-Rostov Railway", "2", "G15"),
    Minor("N", "Nikolaev Railway", "2", "H8", 1),
    Minor("M-K", "Moscow-Kursk Railway", "2", "H8"),
    Minor("MNN", "Moscow-Nizhnii Novgorod", "2", "H8", 2),
    Minor("MV", "Moscow-Voronezh Railway", "2", "I13"),
    Major("NW", "North Western Railway"),
    Major("SW", "Southwestern Railway"),
    Major("SE", "Southeastern Railway"),
    Major("MVR", "Moscow, Vindava & Rybinsk Railway"),
    Major("MK", "Moscow & Kazan Railway"),
    Major("GRR", "Grand Russian Railway"),
    Major("MKN", "Moscow, Kursk & Nizhnii Novgorod"),
    Major("MKV", "Moscow, Kiev & Voronezh Railway"),
    Minor("MB", "Moscow-Brest Railway", "3", "E9"),
    Minor("Y", "Yuzovka Railway", "3", "H18"),
    Minor("V", "Vladikavkaz Railway", "3", "I19"),
    Minor("TR", "Tsaritsyn-Riga Railway", "3", "K17"),
    Minor("SV", "Samara-Vyazma Railway", "3", "N10"),
    Minor("E", "Ekaterinin Railway", "3", "Q3"),
    National("RSR", "Russian State Railway", "E1", 1),
};

constexpr PrivateSpec kPrivates1861[] = {
    Private(1, "TSR", "Tsarskoye Selo Railway"),
    Private(2, "BSS", "Black Sea Shipping Company", "D20"),
    Private(3, "MYR", "Moscow - Yaroslavl Railway", "H8"),
    Private(4, "MRR", "Moscow - Ryazan Railway", "H8"),
    Private(5, "WVR", "Warsaw - Vienna Railway", "Poland"),
};

constexpr CompanySpec kCompanies1867[] = {
    Minor("BO", "Brockville and Ottawa", "2"),
    Minor("CS", "Canada Southern", "2"),
    Minor("CV", "Credit Valley Railway", "2"),
    Minor("KP", "Kingston and Pembroke", "2"),
    Minor("OP", "Ottawa and Prescott", "2"),
    Minor("TN", "Toronto and Nipissing", "2"),
    Minor("AE", "Algoma Eastern Railway", "2"),
    Minor("CA", "Canada Atlantic Railway", "2"),
    Minor("NO", "New York and Ottawa", "2"),
    Minor("PM", "Pere Marquette Railway", "2"),
    Major("CNR", "Canadian Northern Railway"),
    Major("CPR", "Canadian Pacific Railway"),
    Major("C&O", "Chesapeake and Ohio Railway"),
    Major("GTR", "Grand Trunk Railway"),
    Major("GWR", "Great Western Railway"),
    Major("ICR", "Intercolonial Railway"),
    Major("NTR", "National Transcontinental Railway"),
    Major("NYC", "New York Central Railroad"),
    Minor("BBG", "Buffalo, Brantford, and Goderich", "3"),
    Minor("LPS", "London and Port Stanley", "3"),
    Minor("QLS", "Quebec and Lake St. John", "3"),
    Minor("SLA", "St. Lawrence and Atlantic", "3"),
    Minor("TGB", "Toronto, Grey, and Bruce", "3"),
    Minor("THB", "Toronto, Hamilton and Buffalo", "3"),
    National("CN", "Canadian National", "F16", 0),
};

constexpr PrivateSpec kPrivates1867[] = {
    Private(1, "C&SL", "Champlain & St. Lawrence"),
    Private(2, "NFB", "Niagara Falls Bridge", "F18"),
    Private(3, "MB", "Montreal Bridge", "L12"),
    Private(4, "QB", "Quebec Bridge", "O7"),
    Private(5, "SCT", "St. Clair Tunnel", "Detroit"),
};

// clang-format off
constexpr std::string_view kColumnMarket[] = {
    "35 40 45 50m 55m 60m 65m 70mp 80mp 90mp 100mpc 110mpc 120mpc 135mpc 150pc 165pch 180p 200p 220 245 270 300 330 360 400 440 490 540",
};

constexpr std::string_view kGridMarket[] = {
    "- - - - 135 150 165hc 180 200p 220 245 270 300 330 360 400 440 490 540",
    "- - - 110 120 135 150hc 165p 180p 200 220 245 270 300 330 360 400 440 490",
    "- - 90 100 110 120 135mphc 150p 165 180 200 220 245 270 300 330 360 400 440",
    "- 70 80 90 100 110mp 120mphc 135 150 165 180 200",
    "60 65 70 80 90mp 100mp 110hc 120 135 150",
    "55 60 65 70mp 80mp 90 100hc 110",
    "50 55 60m 65m 70 80",
    "45 50m 55m 60 65",
    "40 45 50 55",
    "35 40 45",
};
// clang-format on

}  // namespace

std::span<const CompanySpec> Companies1861() { return kCompanies1861; }
std::span<const PrivateSpec> Privates1861() { return kPrivates1861; }
std::span<const CompanySpec> Companies1867() { return kCompanies1867; }
std::span<const PrivateSpec> Privates1867() { return kPrivates1867; }
std::span<const std::string_view> ColumnMarket() { return kColumnMarket; }
std::span<const std::string_view> GridMarket() { return kGridMarket; }

}  // namespace railhead::g1861_1867
