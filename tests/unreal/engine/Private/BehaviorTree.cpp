#include "BehaviorTree/BehaviorTreeComponent.h"

void UBehaviorTreeComponent::StandInStart(UClass* Class, void (*SetProperties)(UBTTaskNode*))
{
	UBTTaskNode* Shared = Cast<UBTTaskNode>(StandIn::DefaultOf(Class));
	StandInTask = Shared->bCreateNodeInstance ? Cast<UBTTaskNode>(StandIn::Create(Class, nullptr)) : Shared;
	if (SetProperties)
	{
		SetProperties(StandInTask);
	}
	StandInResult = StandInTask->ExecuteTask(*this, nullptr);
}

void UBehaviorTreeComponent::StandInTick(float Seconds)
{
	if (StandInResult == EBTNodeResult::InProgress && StandInTask->bNotifyTick)
	{
		StandInTask->TickTask(*this, nullptr, Seconds);
	}
}

void UBehaviorTreeComponent::StandInAbort()
{
	StandInResult = StandInTask->AbortTask(*this, nullptr);
}

void UBTTaskNode::FinishLatentTask(UBehaviorTreeComponent& OwnerComp, EBTNodeResult::Type TaskResult) const
{
	StandIn::Require(OwnerComp.StandInTask == this && OwnerComp.StandInResult == EBTNodeResult::InProgress,
		"a task that was not running was finished");
	OwnerComp.StandInResult = TaskResult;
}
