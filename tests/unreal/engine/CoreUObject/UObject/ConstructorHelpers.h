// Evidence: Cesium; the path of BasicShapeMaterial in GDK.
#pragma once

#include "UObject/Object.h"

namespace StandIn
{
UObject* LoadEngineAsset(UClass* Class, const FString& Path);
}

struct ConstructorHelpers
{
	template <typename T>
	struct FObjectFinder
	{
		FObjectFinder(const TCHAR* Path)
			: Object(static_cast<T*>(StandIn::LoadEngineAsset(T::StaticClass(), Path)))
		{
		}
		TObjectPtr<T> Object;
	};
};
