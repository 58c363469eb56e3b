# A project that knows Mingle only as a package, or as the git repository in MINGLE_GIT_URL.
cmake_minimum_required(VERSION 3.20)
project(Consumer LANGUAGES C)

if(MINGLE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Mingle GIT_REPOSITORY "${MINGLE_GIT_URL}" GIT_TAG "${MINGLE_GIT_TAG}")
  FetchContent_MakeAvailable(Mingle)
else()
  find_package(Mingle 0.1 REQUIRED)
endif()

add_executable(with_static join.c)
target_link_libraries(with_static PRIVATE Mingle::Mingle)
add_executable(with_shared join.c)
target_link_libraries(with_shared PRIVATE Mingle::Shared)
