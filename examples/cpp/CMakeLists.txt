cmake_minimum_required(VERSION 3.20)
project(MingleHost LANGUAGES CXX)

# An unpacked archive on CMAKE_PREFIX_PATH if there is one, and otherwise this checkout.
find_package(Mingle QUIET)
if(NOT Mingle_FOUND)
  add_subdirectory(../.. mingle)
endif()

add_executable(host host.cpp)
target_compile_features(host PRIVATE cxx_std_17)
target_link_libraries(host PRIVATE Mingle::Mingle)
