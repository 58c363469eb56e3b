// Evidence: Cesium, Flow.
#pragma once

#include "UObject/Object.h"

class UDeveloperSettings : public UObject
{
	STAND_IN_CLASS(UDeveloperSettings, UObject)
	virtual FName GetCategoryName() const { return NAME_None; }
};
