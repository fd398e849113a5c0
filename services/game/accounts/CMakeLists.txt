find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(CURL REQUIRED GLOBAL)

railhead_library(railhead_accounts
  SOURCES account_service.cc account_store.cc accounts.cc doorkeeper.cc names.cc passwords.cc
          secrets.cc token_roles.cc webhook_hosts.cc
  PUBLIC railhead_database railhead_runtime
  PRIVATE railhead_proto_account CURL::libcurl ICU::i18n ICU::uc PkgConfig::sodium absl::cleanup
          absl::strings fmt::fmt)
