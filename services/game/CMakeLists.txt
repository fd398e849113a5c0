railhead_library(railhead_game
  SOURCES advice_message.cc game_host.cc game_metrics.cc game_service.cc game_store.cc
          hidden_draws.cc live_game.cc live_games.cc move_relay.cc optimiser_client.cc outbox.cc
          referee.cc registrar.cc route_advisor.cc state_railway.cc watch_hub.cc
  PUBLIC railhead_advice railhead_engine railhead_runtime railhead_database
  PRIVATE railhead_bots railhead_interchange railhead_proto_game railhead_proto_statistics
          railhead_wire_routes railhead_wire_views absl::cleanup fmt::fmt)
railhead_migrations(railhead_game NAMESPACE railhead::game DIRECTORY migrations)

add_executable(railhead-game main.cc)
target_link_libraries(railhead-game PRIVATE railhead_game railhead_titles)
