// Evidence: Cesium.
#pragma once

#include "UObject/Object.h"

class UPackage : public UObject
{
	STAND_IN_CLASS(UPackage, UObject)
};

UPackage* CreatePackage(const TCHAR* PackageName);
UPackage* FindPackage(UObject* InOuter, const TCHAR* PackageName);
