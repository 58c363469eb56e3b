// Evidence: Epic's reference; Dlg, Rapyuta.
#pragma once

#include "CoreMinimal.h"

class UBlueprint;
enum EBlueprintType : int32;

class FKismetEditorUtilities
{
public:
	static UBlueprint* CreateBlueprint(UClass* ParentClass, UObject* Outer, const FName NewBPName,
		EBlueprintType BlueprintType, UClass* BlueprintClassType, UClass* BlueprintGeneratedClassType,
		FName CallingContext);
	static void CompileBlueprint(UBlueprint* BlueprintObj);
};
