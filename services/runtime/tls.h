#pragma once

#include <string>
#include <string_view>

namespace railhead::runtime {

// In front of an address that is reached over TLS.
inline constexpr std::string_view kTlsScheme = "tls://";

// Both in PEM.
struct TlsIdentity {
  std::string certificate_chain;
  std::string key;
};

// Throws std::runtime_error, naming the file, unless the key is that of the certificate.
TlsIdentity ReadTlsIdentity(const std::string& certificate_file, const std::string& key_file);

// The certificates, in PEM, that a server's must descend from: those in the file given to
// TrustAuthorities, or else in RAILHEAD_TLS_CA_FILE. Empty stands for the system's own. Throws
// std::runtime_error if the file has none.
std::string TrustedAuthorities();
// Call it before other threads start.
void TrustAuthorities(std::string file);

}  // namespace railhead::runtime
