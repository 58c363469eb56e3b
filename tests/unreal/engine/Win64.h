// What comes before the plugin's sources when they are compiled for Windows. A unity build may include windows.h, and
// the engine then takes back only a few of its macros.
#pragma once

#define _USE_MATH_DEFINES
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define TCHAR WINDOWS_TCHAR
#include <windows.h>
#undef TCHAR
#undef TEXT
#undef near
#undef far
