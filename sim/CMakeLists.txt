riffle_find(jansson libjansson-dev jansson.h)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/check/fuzz/driver/")
target_sources(riffle_whole PRIVATE ${sources})
target_include_directories(riffle_whole PUBLIC include PRIVATE . ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(riffle_whole PRIVATE found::jansson found::csv m)

file(GLOB arithmetic casino/bets/*ramp[s_]*.c casino/bets/best_ramp.c stats/*.c
  */env.c */*_env.c blackjack/play.c casino/play/*.c run/envs.c run/rows.c format/data/row_text.c)
set_property(SOURCE ${arithmetic} TARGET_DIRECTORY riffle_whole PROPERTY COMPILE_OPTIONS ${RIFFLE_UNTRACED})

if(RIFFLE_OPENMP)
  target_link_libraries(riffle_whole PRIVATE OpenMP::OpenMP_C)
endif()

target_include_directories(riffle_internals INTERFACE .)
target_link_libraries(riffle_internals INTERFACE found::jansson m)

# The driver is compiled with a user's program, so the library carries its files as bytes.
file(GLOB driver CONFIGURE_DEPENDS check/fuzz/driver/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${driver})
set(rows "")
foreach(path IN LISTS driver)
  cmake_path(GET path FILENAME name)
  file(READ ${path} digits HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes ${digits})
  string(APPEND rows "{\"${name}\", \"${bytes}\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/driver_files.inc CONTENT "${rows}")

# Here it meets the warnings and the linter.
if(RIFFLE_TESTS)
  list(FILTER driver INCLUDE REGEX "\\.c$")
  add_library(riffle_driver OBJECT ${driver})
endif()
