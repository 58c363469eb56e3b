// Evidence: Flow, Dlg, OUU.
#pragma once

#include "CoreMinimal.h"

class FDelegateHandle
{
};

class IAssetRegistry
{
public:
	struct FFilesLoadedEvent
	{
		FDelegateHandle AddStatic(void (*Function)())
		{
			StandIn = Function;
			return {};
		}
		void Remove(FDelegateHandle Handle) { StandIn = nullptr; }

		void (*StandIn)() = nullptr;
	};

	static IAssetRegistry* Get();
	bool IsLoadingAssets() const { return bStandInScanning; }
	FFilesLoadedEvent& OnFilesLoaded() { return FilesLoaded; }

	bool bStandInScanning = false;

private:
	FFilesLoadedEvent FilesLoaded;
};
