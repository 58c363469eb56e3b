// Evidence: Epic's reference, OUU.
#pragma once

#include "CoreMinimal.h"

class FDataValidationContext
{
public:
	void AddError(const FText& Text) { StandIn.Add(Text.ToString()); }

	TArray<FString> StandIn;
};
