riffle_find(Random123 librandom123-dev Random123/philox.h HEADER_ONLY)
riffle_find(csv libcsv-dev csv.h)

file(GLOB sources CONFIGURE_DEPENDS */*.c)
file(GLOB kernels CONFIGURE_DEPENDS */*_kernel.c)
list(REMOVE_ITEM sources ${kernels})

target_sources(riffle_whole PRIVATE ${sources})
target_include_directories(riffle_whole PUBLIC include PRIVATE .)
target_compile_definitions(riffle_whole PRIVATE RIFFLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(riffle_whole PRIVATE found::Random123 found::csv)

file(GLOB arithmetic casino/*.c hands/dealer.c hands/holdings.c gongzhu/sampler.c)
list(FILTER arithmetic EXCLUDE REGEX "/(read_.*|count|ramp)\\.c$")
set_property(SOURCE ${arithmetic} TARGET_DIRECTORY riffle_whole PROPERTY COMPILE_OPTIONS ${RIFFLE_UNTRACED})

# Builds every kernel source for one instruction set.
function(riffle_kernel name)
  add_library(riffle_kernel_${name} OBJECT ${kernels})
  target_include_directories(riffle_kernel_${name} PRIVATE . include)
  target_compile_options(riffle_kernel_${name} PRIVATE ${ARGN} ${RIFFLE_UNTRACED})
  if(RIFFLE_SANITIZE OR RIFFLE_FUZZ_ENGINE OR CMAKE_BUILD_TYPE STREQUAL "Debug")
    # Unrolled and instrumented, the kernels are slow to compile.
    target_compile_definitions(riffle_kernel_${name} PRIVATE KERNEL_KEEPS_LOOPS)
  else()
    # A packager's -O2 would leave the hands in memory.
    target_compile_options(riffle_kernel_${name} PRIVATE -O3)
  endif()
  target_sources(riffle_whole PRIVATE $<TARGET_OBJECTS:riffle_kernel_${name}>)
endfunction()

riffle_kernel(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  riffle_kernel(avx2 -DKERNEL_IS_AVX2 -mavx2 -mbmi -mbmi2 -mpopcnt)
endif()

# For the project's own tests, fuzz targets and benchmarks, which see behind the public headers.
add_library(riffle_internals INTERFACE)
target_include_directories(riffle_internals INTERFACE .)
target_link_libraries(riffle_internals INTERFACE riffle_whole)
