// Evidence: Dlg, Rapyuta.
#pragma once

#include "UObject/Object.h"

class UBlueprintGeneratedClass : public UObject
{
	STAND_IN_CLASS(UBlueprintGeneratedClass, UObject)
};
