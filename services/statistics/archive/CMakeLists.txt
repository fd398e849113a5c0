target_sources(railhead_statistics PRIVATE
  amendments.cc analyst_views.cc archive.cc merges.cc outcome.cc players.cc ratings.cc rebuild.cc
  recording.cc refusal.cc renaming.cc reported_result.cc result_condition.cc revision.cc sql.cc
  tallies.cc)
target_link_libraries(railhead_statistics PUBLIC railhead_proto_result_filter railhead_results)

railhead_library(railhead_archive_service
  SOURCES archive_service.cc file_import.cc file_match.cc lookalikes.cc trail.cc
  PUBLIC railhead_statistics
  PRIVATE railhead_proto_archive railhead_report fmt::fmt)
