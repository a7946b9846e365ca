# A compiler takes longer over its header of intrinsics than over most kernels, so it reads that once
# for each instruction set. Under ccache it does not, since ccache would then keep no kernel.
if(NOT CMAKE_C_COMPILER_LAUNCHER MATCHES ccache)
  get_property(targets DIRECTORY engine PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    if(target MATCHES "^riffle_kernel_avx")
      target_precompile_headers(${target} PRIVATE <immintrin.h>)
    elseif(target STREQUAL "riffle_kernel_portable" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
      target_precompile_headers(${target} PRIVATE <arm_neon.h>)
    endif()
  endforeach()
endif()
