#include "services/runtime/tls.h"

#include <fmt/core.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <cstdlib>
#include <fstream>
#include <memory>
#include <stdexcept>

namespace railhead::runtime {
namespace {

constexpr std::size_t kMaxPemBytes = 1 << 20;

std::string& AuthorityFile() {
  static std::string file = [] {
    const char* named = std::getenv("RAILHEAD_TLS_CA_FILE");
    return named == nullptr ? "" : named;
  }();
  return file;
}

std::string ReadPem(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::string text(kMaxPemBytes + 1, '\0');
  file.read(text.data(), std::ssize(text));
  text.resize(file.gcount());
  if (text.size() > kMaxPemBytes) throw std::runtime_error(path + " is larger than 1 MiB");
  return text;
}

// Null if the text has none.
template <typename Object>
std::shared_ptr<Object> Parse(const std::string& pem,
                              Object* (*read)(BIO*, Object**, pem_password_cb*, void*),
                              void (*release)(Object*)) {
  const std::shared_ptr<BIO> input(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())),
                                   BIO_free);
  // Otherwise OpenSSL would ask the terminal for a passphrase.
  const auto no_passphrase = [](char*, int, int, void*) { return -1; };
  return {read(input.get(), nullptr, no_passphrase, nullptr), release};
}

std::shared_ptr<X509> FirstCertificate(const std::string& pem, const std::string& path) {
  auto certificate = Parse(pem, PEM_read_bio_X509, X509_free);
  if (certificate == nullptr) throw std::runtime_error(path + " holds no certificate in PEM");
  return certificate;
}

}  // namespace

TlsIdentity ReadTlsIdentity(const std::string& certificate_file, const std::string& key_file) {
  TlsIdentity identity{ReadPem(certificate_file), ReadPem(key_file)};
  const auto certificate = FirstCertificate(identity.certificate_chain, certificate_file);
  const auto key = Parse(identity.key, PEM_read_bio_PrivateKey, EVP_PKEY_free);
  if (key == nullptr) {
    throw std::runtime_error(key_file + " holds no private key in PEM without a passphrase");
  }
  if (X509_check_private_key(certificate.get(), key.get()) != 1) {
    throw std::runtime_error(
        fmt::format("{} is not the key of the certificate in {}", key_file, certificate_file));
  }
  return identity;
}

std::string TrustedAuthorities() {
  if (AuthorityFile().empty()) return {};
  std::string pem = ReadPem(AuthorityFile());
  FirstCertificate(pem, AuthorityFile());
  return pem;
}

void TrustAuthorities(std::string file) { AuthorityFile() = std::move(file); }

}  // namespace railhead::runtime
