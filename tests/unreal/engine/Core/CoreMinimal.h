#pragma once

#include "Containers/Array.h"
#include "Containers/Map.h"
#include "Containers/UnrealString.h"
#include "CoreTypes.h"
#include "Logging/LogMacros.h"
#include "Math/Vector.h"
#include "Templates/SharedPointer.h"

class UObject;
class UClass;

// Evidence: Dlg, SUSS, Tempo.
bool IsRunningCommandlet();
