#include "Session/MingleCrossing.h"

#include "GameFramework/Pawn.h"
#include "Level/MingleBody.h"
#include "Library/MingleUnits.h"

void FMingleCrossing::Begin(const MingleWorld* Core, const MingleEvent& Entered, AActor& Actor, bool bHosted)
{
	MingleLink Link = {};
	mingle_get_link(Core, Entered.link, &Link, sizeof(Link));
	const APawn* Pawn = Cast<APawn>(&Actor);
	bPlayedByGame = !Link.has_seconds;
	bCarried = !bPlayedByGame && bHosted && !(Pawn && Pawn->IsPlayerControlled());
	ExitLocation = Mingle::ToLocation(Entered.point);
	if (bCarried)
	{
		Mingle::SetCarried(Actor, true);
	}
}

void FMingleCrossing::Complete(AActor& Actor)
{
	if (bCarried)
	{
		Mingle::StepFeet(Actor, ExitLocation, Actor.GetActorRotation().Yaw);
	}
	Abandon(Actor);
}

void FMingleCrossing::Abandon(AActor& Actor)
{
	if (bCarried)
	{
		Mingle::SetCarried(Actor, false);
	}
	bCarried = false;
	bPlayedByGame = false;
}

void Mingle::TakeAgentsOffLinks(MingleWorld* Core)
{
	TArray<MingleLink> Links;
	ReadAll(Core, Links, mingle_get_links);
	TArray<MingleVec3> Ends;
	for (const MingleLink& Link : Links)
	{
		Ends.Add(Link.from);
		Ends.Add(Link.to);
	}
	TArray<MingleAgentState> States;
	ReadAll(Core, States, mingle_get_agents);
	for (const MingleAgentState& State : States)
	{
		if (State.status != MINGLE_AGENT_STATUS_ON_LINK || Ends.IsEmpty())
		{
			continue;
		}
		const auto DistanceTo = [&State](const MingleVec3& End)
		{ return FVector::Dist(ToLocation(End), ToLocation(State.position)); };
		MingleVec3 Nearest = Ends[0];
		for (const MingleVec3& End : Ends)
		{
			Nearest = DistanceTo(End) < DistanceTo(Nearest) ? End : Nearest;
		}
		MingleBool bFound = false;
		MingleVec3 Spot = Nearest;
		mingle_get_nearest_standing_point(Core, Nearest, State.radius, &bFound, &Spot);
		mingle_teleport_agent(Core, State.id, Spot, State.facing);
	}
}
