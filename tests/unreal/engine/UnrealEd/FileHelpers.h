// Evidence: Cesium.
#pragma once

#include "CoreMinimal.h"

class UPackage;

class UEditorLoadingAndSavingUtils
{
public:
	static bool SavePackages(const TArray<UPackage*>& PackagesToSave, bool bOnlyDirty);
};
