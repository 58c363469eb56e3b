// Evidence: most of the plugins.
#pragma once

#include "CoreMinimal.h"

template <typename T>
class TSubclassOf
{
public:
	TSubclassOf(UClass* InClass = nullptr)
		: Class(InClass)
	{
	}
	UClass* Get() const { return T::StaticClass() ? Class : nullptr; }

private:
	UClass* Class;
};
