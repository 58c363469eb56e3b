#include "Session/MingleOrders.h"

#include "Library/MingleDefinitions.h"
#include "Session/MingleSession.h"
#include "SocialGroup.h"

namespace
{
TSharedPtr<FMingleAwaitedOrder> MakeAwaited(Mingle::FOnOrderEnded OnEnded)
{
	TSharedPtr<FMingleAwaitedOrder> Awaited = MakeShared<FMingleAwaitedOrder>();
	Awaited->OnEnded = MoveTemp(OnEnded);
	return Awaited;
}

/** Call it just after the order is queued, so that the waiting begins when the order has had its turn. */
void BeginWaiting(const AActor& Subject, const TSharedPtr<FMingleAwaitedOrder>& Awaited)
{
	if (FMingleSession* Session = FMingleSession::Of(Subject))
	{
		Session->Queue([Awaited](FMingleSession& Self) { Self.Outcomes.Add(Awaited); });
	}
	else
	{
		Awaited->OnEnded(MINGLE_ORDER_OUTCOME_FAILED);
	}
}

void OrderAndAwait(AActor& Actor, const TCHAR* Call, Mingle::FOnOrderEnded OnEnded, FMingleSession::FOrder Order)
{
	const TSharedPtr<FMingleAwaitedOrder> Awaited = MakeAwaited(MoveTemp(OnEnded));
	FMingleSession::OrderAgent(&Actor, Call,
		[Awaited, Work = MoveTemp(Order)](FMingleSession& Session, uint64 Id)
		{
			const MingleStatus Status = Work(Session, Id);
			if (Status == MINGLE_STATUS_OK)
			{
				Awaited->BindToAgent(Session.Core, Id);
			}
			return Status;
		});
	BeginWaiting(Actor, Awaited);
}
}

void Mingle::OrderMove(AActor& Actor, const FVector& Location, FOnOrderEnded OnEnded)
{
	OrderAndAwait(Actor, TEXT("Move To"), MoveTemp(OnEnded),
		[Goal = GoalAt(MINGLE_GOAL_KIND_GO_TO, Location)](FMingleSession& Session, uint64 Id)
		{ return mingle_set_goal(Session.Core, Id, &Goal); });
}

void Mingle::OrderGoal(AActor& Actor, const TCHAR* Call, const FMingleGoal& Goal, FOnOrderEnded OnEnded)
{
	const TSharedPtr<FMingleAwaitedOrder> Awaited = MakeAwaited(MoveTemp(OnEnded));
	FMingleSession::OrderAgent(&Actor, Call,
		[Awaited, Call, Goal, Target = TWeakObjectPtr<AActor>(Goal.Target.Get())](FMingleSession& Session, uint64 Id)
		{
			// The garbage collector does not know of the copy's own pointer.
			FMingleGoal Latest = Goal;
			Latest.Target = Target.Get();
			if (Session.Goals.Give(Id, Latest, Call))
			{
				Awaited->BindToAgent(Session.Core, Id);
			}
			return static_cast<MingleStatus>(MINGLE_STATUS_OK);
		});
	if (Awaited->OnEnded)
	{
		BeginWaiting(Actor, Awaited);
	}
}

void Mingle::OrderJoin(AActor& Actor, ASocialGroup& Group, FOnOrderEnded OnEnded)
{
	OrderAndAwait(Actor, TEXT("Join Group"), MoveTemp(OnEnded),
		[Weak = TWeakObjectPtr<ASocialGroup>(&Group)](FMingleSession& Session, uint64 Id)
		{ return mingle_join_group(Session.Core, Id, Session.Groups.Admit(Weak.Get())); });
}

void Mingle::OrderLeave(AActor& Actor, FOnOrderEnded OnEnded)
{
	const TSharedPtr<FMingleAwaitedOrder> Awaited = MakeAwaited(MoveTemp(OnEnded));
	FMingleSession::OrderAgent(&Actor, TEXT("Leave Group"),
		[Awaited](FMingleSession& Session, uint64 Id)
		{
			// The library gives this order no number, because it is done when the call returns.
			const MingleStatus Status = mingle_leave_group(Session.Core, Id);
			Awaited->Known = Status == MINGLE_STATUS_OK ? MINGLE_ORDER_OUTCOME_DONE : MINGLE_ORDER_OUTCOME_FAILED;
			return Status;
		});
	BeginWaiting(Actor, Awaited);
}

void Mingle::OrderGroupMove(ASocialGroup& Group, const FVector& Location, FOnOrderEnded OnEnded)
{
	const TSharedPtr<FMingleAwaitedOrder> Awaited = MakeAwaited(MoveTemp(OnEnded));
	FMingleSession::OrderGroup(Group, TEXT("Move To"),
		[Awaited, Location](FMingleSession& Session, uint64 Id)
		{
			MingleStatus Status = MINGLE_STATUS_OK;
			if (!Session.Routes.Lead(Id, Location, Status))
			{
				Session.Groups.Find(Id)->OnStuck.Broadcast(EMingleStuckReason::NoRoute);
			}
			else if (Status == MINGLE_STATUS_OK)
			{
				Awaited->BindToGroup(Session.Core, Id);
			}
			return Status;
		});
	BeginWaiting(Group, Awaited);
}
