cmake_minimum_required(VERSION 3.21)
project(riffle VERSION 0.1.0 LANGUAGES C
  DESCRIPTION "Engine, simulator and fuzz harness for Black Jack and Gongzhu")

option(RIFFLE_TESTS "Build the tests" OFF)
option(RIFFLE_OPENMP "Spread runs over cores" ON)
option(RIFFLE_ENGINE_ONLY "Leave out the simulator and the command" OFF)
option(RIFFLE_WERROR "Treat warnings as errors" OFF)
set(RIFFLE_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)

add_library(riffle STATIC)
add_library(riffle::riffle ALIAS riffle)
add_subdirectory(engine)
if(NOT RIFFLE_ENGINE_ONLY)
  add_subdirectory(sim)
  add_subdirectory(cli)
endif()
install(TARGETS riffle)
install(FILES LICENSE TYPE DOC)

if(RIFFLE_TESTS)
  enable_testing()
  add_subdirectory(tests/reference)
  add_subdirectory(tests)
endif()
