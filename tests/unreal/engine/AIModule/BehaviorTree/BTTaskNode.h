// Evidence: Epic's reference; public game code for bCreateNodeInstance.
#pragma once

#include "GameplayTaskOwnerInterface.h"
#include "UObject/Object.h"

class UBehaviorTreeComponent;

namespace EBTNodeResult
{
enum Type : int
{
	Succeeded,
	Failed,
	Aborted,
	InProgress
};
}

class UBTTaskNode : public UObject
{
	STAND_IN_CLASS(UBTTaskNode, UObject)

	virtual EBTNodeResult::Type ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
	{
		return EBTNodeResult::Succeeded;
	}
	void FinishLatentTask(UBehaviorTreeComponent& OwnerComp, EBTNodeResult::Type TaskResult) const;

	FString NodeName;

protected:
	friend class UBehaviorTreeComponent;

	virtual EBTNodeResult::Type AbortTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
	{
		return EBTNodeResult::Aborted;
	}
	virtual void TickTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory, float DeltaSeconds) {}

	bool bNotifyTick = false;
	bool bCreateNodeInstance = false;
};
