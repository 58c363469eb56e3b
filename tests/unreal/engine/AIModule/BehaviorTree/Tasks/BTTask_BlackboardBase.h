// Evidence: Epic's reference; public game code for the filters.
#pragma once

#include "BehaviorTree/BTTaskNode.h"

struct FBlackboardKeySelector
{
	void AddObjectFilter(UObject* Owner, FName PropertyName, UClass* AllowedClass) {}
	void AddVectorFilter(UObject* Owner, FName PropertyName) {}
};

class UBTTask_BlackboardBase : public UBTTaskNode
{
	STAND_IN_CLASS(UBTTask_BlackboardBase, UBTTaskNode)

	FName GetSelectedBlackboardKey() const { return "Key"; }

protected:
	FBlackboardKeySelector BlackboardKey;
};
