#pragma once

#include <stdexcept>
#include <string>

#include "tests/support/child_process.h"

namespace railhead::test {

// A new certificate that is its own authority.
class TestCertificate {
 public:
  explicit TestCertificate(const std::string& names = "IP:127.0.0.1,DNS:localhost") {
    const Finished made =
        RunToEnd({{"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                   "ec_paramgen_curve:P-256", "-noenc", "-days", "2", "-subj", "/CN=Railhead test",
                   "-addext", "subjectAltName=" + names, "-out", file(), "-keyout", key_file()}});
    if (made.exit_code != 0) throw std::runtime_error("openssl failed: " + made.errors);
  }

  std::string file() const { return files_.PathOf("certificate.pem"); }
  std::string key_file() const { return files_.PathOf("key.pem"); }

  // The command of a service, which then presents this certificate.
  Command Serving(Command command) const {
    command.arguments.insert(command.arguments.end(),
                             {"--tls-certificate", file(), "--tls-key", key_file()});
    return command;
  }

 private:
  ScratchDirectory files_;
};

}  // namespace railhead::test
