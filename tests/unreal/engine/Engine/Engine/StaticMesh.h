// Evidence: Cesium.
#pragma once

#include "UObject/Object.h"

class UStaticMesh : public UObject
{
	STAND_IN_CLASS(UStaticMesh, UObject)
};
