# Builds the examples against an installed riffle, or with -DRIFFLE_URL=... against one that is fetched.
cmake_minimum_required(VERSION 3.21)
project(riffle_examples LANGUAGES C)

if(RIFFLE_URL)
  include(FetchContent)
  FetchContent_Declare(riffle GIT_REPOSITORY ${RIFFLE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(riffle)
else()
  find_package(riffle 0.2 REQUIRED)
endif()

foreach(name score study player)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE riffle::riffle)
endforeach()

add_executable(study_static study.c)
target_link_libraries(study_static PRIVATE riffle::static)
