// Evidence: Tempo, Cesium.
#pragma once

#include "CoreMinimal.h"

class FPaths
{
public:
	static FString ProjectContentDir() { return TEXT("/Project/Content/"); }
	static bool IsRelative(const FString& InPath) { return !InPath.StartsWith(TEXT("/")); }
	static FString Combine(const FString& Folder, const FString& Rest) { return Folder + Rest; }
	static bool FileExists(const FString& InPath);
};
