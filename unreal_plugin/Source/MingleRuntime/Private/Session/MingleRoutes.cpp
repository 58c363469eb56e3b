#include "Session/MingleRoutes.h"

#include "Level/MingleNavMesh.h"
#include "Library/MingleUnits.h"
#include "MingleSettings.h"

namespace
{
/** How near to the end of a part an agent asks for the next, in centimetres. */
constexpr double NearPartEnd = 150.0;

MingleStatus SendRoute(MingleWorld* Core, MingleAgentId Id, const TArray<FVector>& Waypoints)
{
	const TArray<MingleVec3> Route = Mingle::ToPositions(Waypoints);
	return mingle_set_route(Core, Id, Route.GetData(), static_cast<size_t>(Route.Num()));
}
}

void FMingleRoutes::Ask(MingleAgentId Id, const MingleVec3& To)
{
	const FRequest Request = {Id, Mingle::ToLocation(To)};
	if (FRequest* Earlier = Requests.FindByPredicate([Id](const FRequest& Each) { return Each.Agent == Id; }))
	{
		*Earlier = Request;
	}
	else
	{
		Requests.Add(Request);
	}
}

void FMingleRoutes::AskAgain(MingleAgentId Id)
{
	MingleAgentState State;
	if (!Mingle::HasGround(Core) && mingle_get_agent(Core, Id, &State, sizeof(State)) == MINGLE_STATUS_OK)
	{
		Ask(Id, State.target);
	}
}

bool FMingleRoutes::IsStillWanted(const FRequest& Request, FVector& OutFeet) const
{
	MingleAgentState State = {};
	const bool bExists = mingle_get_agent(Core, Request.Agent, &State, sizeof(State)) == MINGLE_STATUS_OK;
	OutFeet = Mingle::ToLocation(State.position);
	return bExists && Mingle::ToLocation(State.target).Equals(Request.To, 10.0);
}

void FMingleRoutes::AskForNextParts()
{
	for (auto It = Parts.CreateIterator(); It; ++It)
	{
		FVector Feet;
		if (!IsStillWanted(It.Value().Request, Feet))
		{
			It.RemoveCurrent();
		}
		else if (FVector::Dist2D(Feet, It.Value().End) < NearPartEnd)
		{
			Ask(It.Key(), Mingle::ToPosition(It.Value().Request.To));
			It.RemoveCurrent();
		}
	}
}

void FMingleRoutes::Answer()
{
	AskForNextParts();
	if (Requests.IsEmpty())
	{
		return;
	}
	const FMingleNavMesh Mesh(World);
	const int32 Count = FMath::Clamp(GetDefault<UMingleSettings>()->RoutesPerFrame, 1, Requests.Num());
	TArray<FVector> Waypoints;
	for (int32 Index = 0; Index < Count; ++Index)
	{
		const FRequest& Request = Requests[Index];
		FVector Feet;
		if (!IsStillWanted(Request, Feet))
		{
			continue;
		}

		// Left without an answer, the library finds the way itself.
		const EMingleRouteOutcome Outcome = Mesh.FindRoute(Feet, Request.To, Waypoints);
		if (Outcome == EMingleRouteOutcome::Found)
		{
			SendRoute(Core, Request.Agent, Waypoints);
		}
		else if (Outcome == EMingleRouteOutcome::Partial &&
			FVector::Dist2D(Feet, Waypoints[Waypoints.Num() - 2]) > NearPartEnd)
		{
			SendRoute(Core, Request.Agent, Waypoints);
			Parts.Add(
				Request.Agent, FPart{{Request.Agent, Waypoints[Waypoints.Num() - 1]}, Waypoints[Waypoints.Num() - 2]});
		}
		else if (Outcome != EMingleRouteOutcome::OffMesh)
		{
			mingle_refuse_route(Core, Request.Agent);
		}
	}
	Requests.RemoveAt(0, Count);
}

MingleStatus FMingleRoutes::Dictate(MingleAgentId Id, const TArray<FVector>& Waypoints)
{
	const MingleStatus Status = SendRoute(Core, Id, Waypoints);
	if (Status == MINGLE_STATUS_OK)
	{
		Requests.RemoveAll([Id](const FRequest& Each) { return Each.Agent == Id; });
		Parts.Remove(Id);
	}
	return Status;
}

void FMingleRoutes::Rebind()
{
	Requests.Reset();
	Parts.Reset();
	TArray<MingleAgentState> States;
	Mingle::ReadAll(Core, States, mingle_get_agents);
	for (const MingleAgentState& State : States)
	{
		if (State.status == MINGLE_AGENT_STATUS_WAITING_FOR_ROUTE)
		{
			Ask(State.id, State.target);
		}
	}
}

bool FMingleRoutes::Lead(MingleGroupId Id, const FVector& To, MingleStatus& OutStatus)
{
	MingleGroupState State;
	OutStatus = mingle_get_group(Core, Id, &State, sizeof(State));
	if (OutStatus != MINGLE_STATUS_OK)
	{
		return true;
	}
	TArray<FVector> Waypoints = {To};
	const FVector From = Mingle::ToLocation(State.position);
	const bool bLibraryLeads = To.ContainsNaN() || Mingle::HasGround(Core);
	const EMingleRouteOutcome Outcome =
		bLibraryLeads ? EMingleRouteOutcome::OffMesh : FMingleNavMesh(World).FindRoute(From, To, Waypoints);
	if (Outcome == EMingleRouteOutcome::Impossible || Outcome == EMingleRouteOutcome::Partial)
	{
		return false;
	}
	const TArray<MingleVec3> Route = Mingle::ToPositions(Waypoints);
	OutStatus = mingle_move_group(Core, Id, Route.GetData(), static_cast<size_t>(Route.Num()));
	return true;
}
