#pragma once

#include "BehaviorTree/Tasks/BTTask_BlackboardBase.h"
#include "CoreMinimal.h"
#include "MingleGoal.h"
#include "MingleBehaviorTasks.generated.h"

class FMingleTaskOrder;

/** Walks the pawn to the key's location, or to where its actor now is. It fails if the order fails or is replaced. */
UCLASS(meta = (DisplayName = "Mingle Move To"))
class MINGLERUNTIME_API UMingleMoveToTask : public UBTTask_BlackboardBase
{
	GENERATED_BODY()

public:
	UMingleMoveToTask();

	virtual EBTNodeResult::Type ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;

protected:
	virtual EBTNodeResult::Type AbortTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;
	virtual void TickTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory, float DeltaSeconds) override;

private:
	TSharedPtr<FMingleTaskOrder> Order;
};

/** Walks the pawn to the key's Social Group, and succeeds when it is a member. */
UCLASS(meta = (DisplayName = "Mingle Join Group"))
class MINGLERUNTIME_API UMingleJoinGroupTask : public UBTTask_BlackboardBase
{
	GENERATED_BODY()

public:
	UMingleJoinGroupTask();

	virtual EBTNodeResult::Type ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;

protected:
	virtual EBTNodeResult::Type AbortTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;
	virtual void TickTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory, float DeltaSeconds) override;

private:
	TSharedPtr<FMingleTaskOrder> Order;
};

/** Gives the pawn any goal, and ends with it. The key holds the goal's Target or its Location, if its kind has one. */
UCLASS(meta = (DisplayName = "Mingle Set Goal"))
class MINGLERUNTIME_API UMingleSetGoalTask : public UBTTask_BlackboardBase
{
	GENERATED_BODY()

public:
	UMingleSetGoalTask();

	UPROPERTY(EditAnywhere, Category = "Mingle")
	FMingleGoal Goal;

	virtual EBTNodeResult::Type ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;

protected:
	virtual EBTNodeResult::Type AbortTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;
	virtual void TickTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory, float DeltaSeconds) override;

private:
	TSharedPtr<FMingleTaskOrder> Order;
};

/** Takes the pawn out of its group, if it has one. */
UCLASS(meta = (DisplayName = "Mingle Leave Group"))
class MINGLERUNTIME_API UMingleLeaveGroupTask : public UBTTaskNode
{
	GENERATED_BODY()

public:
	UMingleLeaveGroupTask();

	virtual EBTNodeResult::Type ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;

protected:
	virtual void TickTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory, float DeltaSeconds) override;

private:
	TSharedPtr<FMingleTaskOrder> Order;
};
