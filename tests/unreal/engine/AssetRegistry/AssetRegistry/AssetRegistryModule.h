// Evidence: Cesium, Flow.
#pragma once

#include "Modules/ModuleManager.h"

class IAssetRegistry;

class FAssetRegistryModule : public IModuleInterface
{
public:
	IAssetRegistry& Get() const;
	static void AssetCreated(UObject* NewAsset);
};
