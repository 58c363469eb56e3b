// Evidence: Cesium.
#pragma once

#include "UObject/Object.h"

class UBlueprintAsyncActionBase : public UObject
{
	STAND_IN_CLASS(UBlueprintAsyncActionBase, UObject)

	virtual void Activate() {}
	virtual void SetReadyToDestroy() { bStandInReleased = true; }

	bool bStandInReleased = false;
};
