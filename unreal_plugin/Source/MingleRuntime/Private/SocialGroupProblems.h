#pragma once

#include "CoreMinimal.h"

class ASocialGroup;

namespace Mingle
{
/** What a designer should change in a group. The editor shows it, and play logs it. */
TArray<FString> FindProblems(const ASocialGroup& Group);
}
