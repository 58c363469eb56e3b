// Evidence: Dlg, Flow, VRE.
#pragma once

#include "CoreMinimal.h"

namespace EPropertyChangeType
{
using Type = uint32;
constexpr Type ValueSet = 1;
constexpr Type Interactive = 2;
}

struct FPropertyChangedEvent
{
	EPropertyChangeType::Type ChangeType;
};
