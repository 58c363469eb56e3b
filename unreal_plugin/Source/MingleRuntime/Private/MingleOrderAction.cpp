#include "MingleOrderAction.h"

#include "MinglePlace.h"
#include "Engine/World.h"
#include "Library/MingleErrors.h"
#include "MingleSubsystem.h"
#include "Session/MingleOrders.h"
#include "SocialGroup.h"

UMingleOrderAction* UMingleOrderAction::MoveToAndWait(AActor* VH, FVector Location)
{
	return Make(EOrder::Move, VH, nullptr, Location);
}

UMingleOrderAction* UMingleOrderAction::JoinGroupAndWait(AActor* VH, ASocialGroup* SG)
{
	return Make(EOrder::Join, VH, SG, FVector::ZeroVector);
}

UMingleOrderAction* UMingleOrderAction::LeaveGroupAndWait(AActor* VH)
{
	return Make(EOrder::Leave, VH, nullptr, FVector::ZeroVector);
}

UMingleOrderAction* UMingleOrderAction::MoveGroupAndWait(ASocialGroup* SG, FVector Location)
{
	return Make(EOrder::MoveGroup, SG, SG, Location);
}

UMingleOrderAction* UMingleOrderAction::UsePlaceAndWait(AActor* VH, AMinglePlace* Place)
{
	FMingleGoal Goal;
	Goal.Kind = EMingleGoalKind::UsePlace;
	Goal.Target = Place;
	return SetGoalAndWait(VH, Goal);
}

UMingleOrderAction* UMingleOrderAction::SetGoalAndWait(AActor* VH, const FMingleGoal& Goal)
{
	UMingleOrderAction* Action = Make(EOrder::Pursue, VH, nullptr, FVector::ZeroVector);
	Action->WantedGoal = Goal;
	return Action;
}

UMingleOrderAction* UMingleOrderAction::Make(
	EOrder InOrder, AActor* InActor, ASocialGroup* InGroup, const FVector& InDestination)
{
	UMingleOrderAction* Action = NewObject<UMingleOrderAction>();
	Action->Order = InOrder;
	Action->Actor = InActor;
	Action->Group = InGroup;
	Action->Destination = InDestination;
	return Action;
}

void UMingleOrderAction::Activate()
{
	if (!Actor.IsValid() || (Order == EOrder::Join && !Group.IsValid()))
	{
		Mingle::Warn(Actor.Get(), TEXT("a node that waits for an order was given no VH, or no group."));
		Finish(OnFailed);
		return;
	}

	// The world keeps the action from the garbage collector, so that it goes with the level if the order never ends.
	Keeper = Actor->GetWorld() ? Actor->GetWorld()->GetSubsystem<UMingleSubsystem>() : nullptr;
	if (Keeper.IsValid())
	{
		Keeper->WaitingActions.Add(this);
	}
	const Mingle::FOnOrderEnded OnEnded = [Weak = TWeakObjectPtr<UMingleOrderAction>(this)](MingleOrderOutcome Outcome)
	{
		if (UMingleOrderAction* Self = Weak.Get())
		{
			Self->Finish(Outcome == MINGLE_ORDER_OUTCOME_DONE  ? Self->OnDone
					: Outcome == MINGLE_ORDER_OUTCOME_REPLACED ? Self->OnReplaced
															   : Self->OnFailed);
		}
	};
	switch (Order)
	{
	case EOrder::Move:
		Mingle::OrderMove(*Actor.Get(), Destination, OnEnded);
		break;
	case EOrder::Pursue:
		Mingle::OrderGoal(*Actor.Get(), TEXT("Set Goal"), WantedGoal, OnEnded);
		break;
	case EOrder::Join:
		Mingle::OrderJoin(*Actor.Get(), *Group.Get(), OnEnded);
		break;
	case EOrder::Leave:
		Mingle::OrderLeave(*Actor.Get(), OnEnded);
		break;
	case EOrder::MoveGroup:
		Mingle::OrderGroupMove(*Group.Get(), Destination, OnEnded);
		break;
	}
}

void UMingleOrderAction::Finish(const FMingleOrderEndedSignature& Pin)
{
	Pin.Broadcast();
	if (Keeper.IsValid())
	{
		Keeper->WaitingActions.Remove(this);
	}
	SetReadyToDestroy();
}
