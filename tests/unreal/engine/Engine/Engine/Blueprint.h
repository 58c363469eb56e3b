// Evidence: Dlg, Rapyuta.
#pragma once

#include "UObject/Object.h"

enum EBlueprintType : int32
{
	BPTYPE_Normal
};

class UBlueprint : public UObject
{
	STAND_IN_CLASS(UBlueprint, UObject)
	UClass* ParentClass = nullptr;
	UClass* GeneratedClass = nullptr;
};
