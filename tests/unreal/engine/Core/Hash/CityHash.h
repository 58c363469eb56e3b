// Evidence: PCGEx.
#pragma once

#include "CoreTypes.h"

uint64 CityHash64(const char* Bytes, uint32 Length);
