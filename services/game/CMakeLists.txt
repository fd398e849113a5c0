railhead_library(railhead_game
  SOURCES access.cc advice_message.cc anonymise.cc commit_queue.cc draft.cc game_host.cc
          game_metrics.cc game_service.cc game_store.cc game_store_writes.cc hidden_draws.cc
          live_game.cc live_games.cc log_addition.cc move_relay.cc optimiser_client.cc outbox.cc
          player_names.cc referee.cc registrar.cc route_advisor.cc scribe.cc seat_owners.cc
          state_railway.cc user_text.cc watch_cursor.cc watch_hub.cc
          study/review.cc study/study_service.cc study/trace.cc
          table/chat_store.cc table/clocks.cc table/order_store.cc table/seat_changes.cc
          table/seat_service.cc table/server_moves.cc table/settings.cc table/standing_orders.cc
          table/rated.cc table/rota.cc table/steward.cc table/undo.cc time_taken.cc
  PUBLIC railhead_accounts railhead_advice railhead_engine railhead_runtime railhead_database
  PRIVATE railhead_bots railhead_interchange railhead_lobby railhead_proto_game
          railhead_proto_seat railhead_proto_statistics railhead_proto_study
          railhead_wire_routes railhead_wire_views absl::cleanup absl::time fmt::fmt)
railhead_migrations(railhead_game NAMESPACE railhead::game DIRECTORY migrations)

add_executable(railhead-game main.cc)
target_link_libraries(railhead-game PRIVATE railhead_game railhead_titles)

# A move makes hundreds of small allocations, and another thread frees many of them. With glibc's
# allocator the service takes about a quarter more CPU time. Sanitizers bring their own.
find_library(TCMALLOC_LIBRARY NAMES tcmalloc_minimal libtcmalloc_minimal.so.4)
get_directory_property(link_options LINK_OPTIONS)
if(TCMALLOC_LIBRARY AND NOT "${link_options} ${CMAKE_CXX_FLAGS}" MATCHES "-fsanitize")
  target_link_libraries(railhead-game PRIVATE ${TCMALLOC_LIBRARY})
endif()
