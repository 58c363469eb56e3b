// Evidence: public game code.
#pragma once

#include "BehaviorTree/BTTaskNode.h"

class AAIController;
class UBlackboardComponent;

/** It runs one task at a time. */
class UBehaviorTreeComponent
{
public:
	AAIController* GetAIOwner() const { return StandInOwner; }
	UBlackboardComponent* GetBlackboardComponent() { return StandInBlackboard; }

	/** As in the engine, every tree shares one object of a task, unless that asks for instances. */
	void StandInStart(UClass* Class, void (*SetProperties)(UBTTaskNode*) = nullptr);
	void StandInTick(float Seconds);
	void StandInAbort();

	AAIController* StandInOwner = nullptr;
	UBlackboardComponent* StandInBlackboard = nullptr;
	UBTTaskNode* StandInTask = nullptr;
	EBTNodeResult::Type StandInResult = EBTNodeResult::Succeeded;
};
