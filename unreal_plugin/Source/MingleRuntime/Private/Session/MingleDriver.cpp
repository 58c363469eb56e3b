#include "Session/MingleDriver.h"

#include "GameFramework/Pawn.h"
#include "Level/MingleBody.h"
#include "Level/MingleEngineMove.h"
#include "Level/MingleFloor.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "UObject/Class.h"
#include "VHSocialGroups.h"

namespace
{
/** By name, so that the plugin does not depend on the engine's Mover plugin. */
bool HasMoverComponent(const AActor& Actor)
{
	for (const UActorComponent* Component : Actor.GetComponents())
	{
		if (Component && Component->GetClass()->GetName().Contains(TEXT("MoverComponent")))
		{
			return true;
		}
	}
	return false;
}

/** The pawn to which Mingle may give movement input now, if any. */
APawn* DrivenPawnOf(const UVHSocialGroups& Agent)
{
	APawn* Walker = Agent.IsActive() && !Agent.bMovedByGame ? Mingle::AsWalker(*Agent.GetOwner()) : nullptr;
	return Walker && !Walker->IsPlayerControlled() ? Walker : nullptr;
}

bool HasSomewhereToBe(const MingleWorld* Core, const MingleAgentState& State)
{
	MingleGoal Goal = mingle_goal_default();
	mingle_get_goal(Core, State.id, &Goal, sizeof(Goal));
	return Goal.kind != MINGLE_GOAL_KIND_STAY || State.group != 0 || State.joining != 0;
}

bool IsMovedByHost(const UVHSocialGroups& Agent)
{
	return Agent.bMovedByGame || Mingle::AsWalker(*Agent.GetOwner()) != nullptr;
}

}

FMingleDriver::FMingleDriver(const UVHSocialGroups& Agent)
	: bHosted(IsMovedByHost(Agent))
	, Feet(Mingle::FeetOf(*Agent.GetOwner()))
	, Yaw(Agent.GetOwner()->GetActorRotation().Yaw)
	, LibraryHeight(Feet.Z)
{
}

float FMingleDriver::FacingOf(const UVHSocialGroups& Agent)
{
	return Mingle::ToFacing(Agent.GetOwner()->GetActorRotation().Yaw + Agent.FrontYaw);
}

void FMingleDriver::Prepare(const UVHSocialGroups& Agent)
{
	AActor& Actor = *Agent.GetOwner();
	APawn* Walker = Agent.bMovedByGame ? nullptr : Mingle::AsWalker(Actor);
	if (Walker && !Walker->GetController())
	{
		Walker->SpawnDefaultController();
		if (!Walker->GetController())
		{
			Mingle::Warn(&Actor, TEXT("it cannot walk without a controller. Set its AI Controller Class."));
		}
	}
	if (!Actor.IsRootComponentMovable())
	{
		Mingle::Warn(&Actor, TEXT("it cannot move. Set the Mobility of its root component to Movable."));
	}
	if (!Agent.bMovedByGame && HasMoverComponent(Actor))
	{
		Mingle::Warn(&Actor,
			TEXT("Mingle cannot drive its Mover component. Turn on Moved By Game, and give Mover the agent's Wanted "
				 "Velocity and Wanted Yaw."));
	}
	if (Actor.GetNetMode() != NM_Standalone && !(Actor.GetIsReplicated() && Actor.IsReplicatingMovement()))
	{
		Mingle::Warn(&Actor, TEXT("clients will not see it move. Turn on Replicates and Replicate Movement."));
	}
}

void FMingleDriver::ChooseControl(MingleWorld* Core, const MingleAgentState& State, const UVHSocialGroups& Agent)
{
	AActor& Actor = *Agent.GetOwner();
	const MingleControl Before = GetControl();
	if (!bOnSeat)
	{
		FindSeat(Core, State);
	}
	const bool bNeedsSeat = FVector::Dist(Mingle::ToLocation(State.position), Seat) < SeatReach;
	const bool bHostedNow = IsMovedByHost(Agent);
	if (!bNeedsSeat || (bHostedNow && (bInEngineMove || !DrivenPawnOf(Agent))))
	{
		LeaveSeat(Actor);
	}
	else if (!bOnSeat)
	{
		bOnSeat = true;
		Mingle::SetCarried(Actor, true);
	}
	bHosted = bHostedNow;
	if (GetControl() != Before)
	{
		mingle_set_control(Core, State.id, GetControl());
		Feet = Mingle::FeetOf(Actor);
		LibraryHeight = Mingle::ToLocation(State.position).Z;
	}
}

void FMingleDriver::FindSeat(const MingleWorld* Core, const MingleAgentState& State)
{
	// In centimetres. A navigation mesh only comes near the furniture's shape, so a capsule may touch that a little
	// before the side of the seat. It may also pass over a low chair, as over a step.
	constexpr double Margin = 30.0;
	constexpr double HalfChair = 35.0;
	constexpr double LeastDepth = 5.0;
	constexpr double Nearby = 200.0;

	SeatReach = 0.0;
	if (State.slot < 0 || State.status == MINGLE_AGENT_STATUS_WATCHING ||
		FVector::Dist(Mingle::ToLocation(State.position), Mingle::ToLocation(State.target)) > Nearby)
	{
		return;
	}
	const TArray<MingleSlot> Slots = Mingle::SlotsOf(Core, State.place);
	if (!Slots.IsValidIndex(State.slot))
	{
		return;
	}
	const MingleVec3 At = Slots[State.slot].at;
	MingleBool bFound = false;
	MingleVec3 Side = At;
	mingle_get_nearest_standing_point(Core, At, State.radius, &bFound, &Side);
	Seat = Mingle::ToLocation(At);
	const double Depth = FVector::Dist2D(Seat, Mingle::ToLocation(Side));
	if (Depth > LeastDepth || Slots[State.slot].posture == MINGLE_POSTURE_SEATED)
	{
		SeatReach = FMath::Max(Depth + Margin, Mingle::ToCentimetres(State.radius) + HalfChair);
	}
}

void FMingleDriver::LeaveSeat(AActor& Actor)
{
	if (bOnSeat)
	{
		bOnSeat = false;
		Mingle::SetCarried(Actor, false);
	}
}

void FMingleDriver::Report(
	MingleWorld* Core, MingleAgentId Id, const UVHSocialGroups& Agent, TArray<MinglePoseReport>& Reports)
{
	const AActor& Actor = *Agent.GetOwner();
	const FVector FeetNow = Mingle::FeetOf(Actor);
	if (bHosted)
	{
		ReportEngineMove(Core, Id, Agent);
	}
	if (IsHosted())
	{
		// The velocity is left to be derived, which holds under root motion and Custom Time Dilation too.
		Reports.Add({Id, Mingle::ToPosition(FeetNow), FacingOf(Agent), false, {}});
		return;
	}
	// A teleport stops an agent, so a turn counts only if the agent is not going anywhere.
	const double YawNow = Actor.GetActorRotation().Yaw;
	const bool bMayBeTurned = Agent.Status == EMingleAgentStatus::Idle || !Agent.IsActive();
	if (!FeetNow.Equals(Feet, 1.0) || (bMayBeTurned && FMath::Abs(FRotator::NormalizeAxis(YawNow - Yaw)) > 0.01))
	{
		Feet = FeetNow;
		Yaw = YawNow;
		Mingle::Succeeded(mingle_teleport_agent(Core, Id, Mingle::ToPosition(Feet), FacingOf(Agent)), &Actor,
			TEXT("it cannot be moved there"));
	}
}

void FMingleDriver::ReportEngineMove(MingleWorld* Core, MingleAgentId Id, const UVHSocialGroups& Agent)
{
	const APawn* Pawn = DrivenPawnOf(Agent);
	const bool bWasInEngineMove = bInEngineMove;
	bInEngineMove = Pawn && Mingle::IsInEngineMove(*Pawn);
	if (bInEngineMove && !bWasInEngineMove)
	{
		const MingleGoal Stay = mingle_goal_default();
		mingle_set_goal(Core, Id, &Stay);
	}
	else if (Pawn && bWasInEngineMove && !bInEngineMove)
	{
		// The agent's next walk starts from the spot and the facing that the move has left it with.
		mingle_teleport_agent(Core, Id, Mingle::ToPosition(Mingle::FeetOf(*Pawn)), FacingOf(Agent));
	}
}

void FMingleDriver::Steer(
	const MingleWorld* Core, const MingleAgentState& State, const UVHSocialGroups& Agent, float DeltaTime) const
{
	APawn* Pawn = DrivenPawnOf(Agent);
	if (!Pawn)
	{
		return;
	}
	if (bInEngineMove && !HasSomewhereToBe(Core, State))
	{
		Mingle::FaceEngineMove(*Pawn, Agent.FrontYaw, DeltaTime);
		return;
	}
	if (bInEngineMove)
	{
		// The move ended every earlier order, so this one is later, and wins.
		Mingle::StopEngineMove(*Pawn);
	}
	Mingle::Drive(*Pawn, Agent.WantedVelocity);
	// An agent with nothing to do leaves its yaw to Set Focus, root motion and the game.
	if (State.status != MINGLE_AGENT_STATUS_IDLE || !Agent.WantedVelocity.IsNearlyZero())
	{
		Pawn->SetActorRotation(FRotator(0.0, Agent.WantedYaw, 0.0));
	}
}

void FMingleDriver::Carry(const MingleAgentState& State, const UVHSocialGroups& Agent, bool bTracesFloor)
{
	AActor& Actor = *Agent.GetOwner();
	const FVector Position = Mingle::ToLocation(State.position);
	// The floor is looked for at the height of the last step, unless the agent has jumped, as at the end of a link.
	const bool bJumped = FMath::Abs(Position.Z - LibraryHeight) > Mingle::StepHeight;
	const FVector Next(Position.X, Position.Y, bJumped ? Position.Z : Feet.Z);
	const bool bMoved = !Next.Equals(Feet);
	Feet = Next;
	LibraryHeight = Position.Z;
	Yaw = Mingle::ToYaw(State.facing) - Agent.FrontYaw;
	if (!Agent.IsActive())
	{
		// The next report finds the actor elsewhere, and brings the agent back to it.
		Mingle::ShowVelocity(Actor, FVector::ZeroVector);
		return;
	}

	// A navigation mesh only comes near the floor, and is a ramp where the floor has steps. A trace on a seat would
	// find the seat's top, so the feet keep their height there.
	if (!bOnSeat &&
		(!bTracesFloor ||
			(bMoved &&
				!Mingle::DropToFloor(*Actor.GetWorld(), Feet, Mingle::StepHeight, 2.0 * Mingle::StepHeight, &Actor))))
	{
		Feet = Position;
	}
	Mingle::StepFeet(Actor, Feet, Yaw);
	Mingle::ShowVelocity(Actor, Mingle::ToVelocity(State.velocity));
}

void FMingleDriver::Place(const UVHSocialGroups& Agent, const FVector& NewFeet, double NewYaw)
{
	Feet = NewFeet;
	Yaw = NewYaw - Agent.FrontYaw;
	LibraryHeight = Feet.Z;
	Mingle::PlaceFeet(*Agent.GetOwner(), Feet, Yaw);
}
