railhead_library(railhead_lobby
  SOURCES lobby.cc table_store.cc turn_notices.cc webhook.cc
  PUBLIC railhead_accounts railhead_proto_game
  PRIVATE railhead_proto_account railhead_proto_lobby CURL::libcurl absl::strings fmt::fmt
          nlohmann_json::nlohmann_json)
