#include "MingleBehaviorTasks.h"

#include "Library/MingleGoalDefs.h"
#include "AIController.h"
#include "BehaviorTree/BehaviorTreeComponent.h"
#include "BehaviorTree/BlackboardComponent.h"
#include "GameFramework/Pawn.h"
#include "Session/MingleOrders.h"
#include "SocialGroup.h"
#include "VHSocialGroups.h"

namespace
{
APawn* PawnOfTree(UBehaviorTreeComponent& Tree)
{
	const AAIController* Controller = Tree.GetAIOwner();
	if (!Controller)
	{
		return nullptr;
	}
	return Controller->GetPawn();
}
}

/** The order of one execution of a task. A task that starts again takes a new one, and never hears of the old. */
class FMingleTaskOrder
{
public:
	/** Replaces Order, and gives the callback that records the new one's end. */
	static Mingle::FOnOrderEnded Begin(TSharedPtr<FMingleTaskOrder>& Order)
	{
		Order = MakeShared<FMingleTaskOrder>();
		return [Shared = Order](MingleOrderOutcome Ending) { Shared->Outcome = Ending; };
	}

	void FinishIfEnded(const UBTTaskNode& Task, UBehaviorTreeComponent& Tree) const
	{
		if (Outcome == MINGLE_ORDER_OUTCOME_FAILED)
		{
			// The agent would otherwise go on by itself when the way opens, whatever the tree does by then.
			Halt(Tree);
		}
		if (Outcome != MINGLE_ORDER_OUTCOME_RUNNING)
		{
			Task.FinishLatentTask(
				Tree, Outcome == MINGLE_ORDER_OUTCOME_DONE ? EBTNodeResult::Succeeded : EBTNodeResult::Failed);
		}
	}

	EBTNodeResult::Type Abort(UBehaviorTreeComponent& Tree) const
	{
		if (Outcome == MINGLE_ORDER_OUTCOME_RUNNING || Outcome == MINGLE_ORDER_OUTCOME_FAILED)
		{
			Halt(Tree);
		}
		return EBTNodeResult::Aborted;
	}

private:
	/** An agent that is still in a group has not set out, because its order was refused. */
	void Halt(UBehaviorTreeComponent& Tree) const
	{
		UVHSocialGroups* Agent = UVHSocialGroups::Of(PawnOfTree(Tree));
		if (Agent && (Outcome == MINGLE_ORDER_OUTCOME_RUNNING || !Agent->GetGroup()))
		{
			Agent->Stay();
		}
	}

	MingleOrderOutcome Outcome = MINGLE_ORDER_OUTCOME_RUNNING;
};

UMingleMoveToTask::UMingleMoveToTask()
{
	NodeName = TEXT("Mingle Move To");
	bCreateNodeInstance = true;
	bNotifyTick = true;
	BlackboardKey.AddVectorFilter(this, TEXT("BlackboardKey"));
	BlackboardKey.AddObjectFilter(this, TEXT("BlackboardKey"), AActor::StaticClass());
}

EBTNodeResult::Type UMingleMoveToTask::ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
{
	APawn* Pawn = PawnOfTree(OwnerComp);
	const UBlackboardComponent* Blackboard = OwnerComp.GetBlackboardComponent();
	FVector Location;
	if (!Pawn || !Blackboard || !Blackboard->GetLocationFromEntry(GetSelectedBlackboardKey(), Location))
	{
		return EBTNodeResult::Failed;
	}
	Mingle::OrderMove(*Pawn, Location, FMingleTaskOrder::Begin(Order));
	return EBTNodeResult::InProgress;
}

EBTNodeResult::Type UMingleMoveToTask::AbortTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
{
	return Order->Abort(OwnerComp);
}

void UMingleMoveToTask::TickTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory, float DeltaSeconds)
{
	Order->FinishIfEnded(*this, OwnerComp);
}

UMingleJoinGroupTask::UMingleJoinGroupTask()
{
	NodeName = TEXT("Mingle Join Group");
	bCreateNodeInstance = true;
	bNotifyTick = true;
	BlackboardKey.AddObjectFilter(this, TEXT("BlackboardKey"), AActor::StaticClass());
}

EBTNodeResult::Type UMingleJoinGroupTask::ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
{
	APawn* Pawn = PawnOfTree(OwnerComp);
	const UBlackboardComponent* Blackboard = OwnerComp.GetBlackboardComponent();
	ASocialGroup* Group =
		Blackboard ? Cast<ASocialGroup>(Blackboard->GetValueAsObject(GetSelectedBlackboardKey())) : nullptr;
	if (!Pawn || !Group)
	{
		return EBTNodeResult::Failed;
	}
	Mingle::OrderJoin(*Pawn, *Group, FMingleTaskOrder::Begin(Order));
	return EBTNodeResult::InProgress;
}

EBTNodeResult::Type UMingleJoinGroupTask::AbortTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
{
	return Order->Abort(OwnerComp);
}

void UMingleJoinGroupTask::TickTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory, float DeltaSeconds)
{
	Order->FinishIfEnded(*this, OwnerComp);
}

UMingleSetGoalTask::UMingleSetGoalTask()
{
	NodeName = TEXT("Mingle Set Goal");
	bCreateNodeInstance = true;
	bNotifyTick = true;
	BlackboardKey.AddVectorFilter(this, TEXT("BlackboardKey"));
	BlackboardKey.AddObjectFilter(this, TEXT("BlackboardKey"), AActor::StaticClass());
}

EBTNodeResult::Type UMingleSetGoalTask::ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
{
	APawn* Pawn = PawnOfTree(OwnerComp);
	const UBlackboardComponent* Blackboard = OwnerComp.GetBlackboardComponent();
	FMingleGoal Whole = Goal;
	if (Blackboard && Mingle::HasSubject(Goal.Kind))
	{
		Whole.Target = Cast<AActor>(Blackboard->GetValueAsObject(GetSelectedBlackboardKey()));
	}
	const bool bLacksLocation = Mingle::HasLocation(Goal.Kind) &&
		!(Blackboard && Blackboard->GetLocationFromEntry(GetSelectedBlackboardKey(), Whole.Location));
	if (!Pawn || bLacksLocation || !Mingle::FindTargetProblem(Whole).IsEmpty())
	{
		return EBTNodeResult::Failed;
	}
	Mingle::OrderGoal(*Pawn, TEXT("Mingle Set Goal"), Whole, FMingleTaskOrder::Begin(Order));
	return EBTNodeResult::InProgress;
}

EBTNodeResult::Type UMingleSetGoalTask::AbortTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
{
	return Order->Abort(OwnerComp);
}

void UMingleSetGoalTask::TickTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory, float DeltaSeconds)
{
	Order->FinishIfEnded(*this, OwnerComp);
}

UMingleLeaveGroupTask::UMingleLeaveGroupTask()
{
	NodeName = TEXT("Mingle Leave Group");
	bCreateNodeInstance = true;
	bNotifyTick = true;
}

EBTNodeResult::Type UMingleLeaveGroupTask::ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
{
	APawn* Pawn = PawnOfTree(OwnerComp);
	if (!Pawn)
	{
		return EBTNodeResult::Failed;
	}
	Mingle::OrderLeave(*Pawn, FMingleTaskOrder::Begin(Order));
	return EBTNodeResult::InProgress;
}

void UMingleLeaveGroupTask::TickTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory, float DeltaSeconds)
{
	Order->FinishIfEnded(*this, OwnerComp);
}
