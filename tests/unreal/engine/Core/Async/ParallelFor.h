// Evidence: PCGEx, Rapyuta, Tempo.
#pragma once

#include "CoreTypes.h"

void ParallelFor(int32 Num, const TFunction<void(int32)>& Body);
