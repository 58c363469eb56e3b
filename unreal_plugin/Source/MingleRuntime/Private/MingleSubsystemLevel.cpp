// The subsystem's calls that change the level, or ask about it.
#include "MingleSubsystem.h"

#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "Session/MingleSession.h"

int32 UMingleSubsystem::AddGround(const FMingleGroundMesh& Ground)
{
	FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Add Ground"));
	return Running ? Running->Grounds.Add(Ground) : 0;
}

void UMingleSubsystem::RemoveGround(int32 Handle)
{
	FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Remove Ground"));
	if (Running && (Handle < 0 || !Running->Grounds.Remove(Handle)))
	{
		Mingle::Warn(nullptr, FString::Printf(TEXT("Remove Ground was refused: no ground has the handle %d."), Handle));
	}
}

void UMingleSubsystem::SetRouteBudget(int32 Budget)
{
	if (FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Set Route Budget")))
	{
		Running->Queue(
			[Cells = static_cast<uint32>(FMath::Max(Budget, 0))](FMingleSession& Self) {
				Mingle::Succeeded(
					mingle_set_route_budget(Self.Core, Cells), nullptr, TEXT("Set Route Budget was refused"));
			});
	}
}

void UMingleSubsystem::FinishPendingWork()
{
	if (FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Finish Pending Work")))
	{
		Running->Queue(
			[](FMingleSession& Self)
			{
				Self.NavGround.CatchUp();
				mingle_finish_pending_work(Self.Core);
			});
	}
}

bool UMingleSubsystem::FindNearestStandingPoint(FVector Location, FVector& Point, float Radius)
{
	MingleBool bFound = false;
	MingleVec3 Nearest = {};
	if (FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Find Nearest Standing Point")))
	{
		Mingle::Succeeded(mingle_get_nearest_standing_point(
							  Running->Core, Mingle::ToPosition(Location), Mingle::ToMetres(Radius), &bFound, &Nearest),
			nullptr, TEXT("Find Nearest Standing Point was refused"));
	}
	Point = bFound ? Mingle::ToLocation(Nearest) : Location;
	return bFound != 0;
}

bool UMingleSubsystem::FindRoute(FVector Start, FVector End, TArray<FVector>& Waypoints, float Radius)
{
	Waypoints.Reset();
	FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Find Route"));
	if (!Running)
	{
		return false;
	}
	MingleBool bComplete = false;
	const auto Search = [&](MingleVec3* Buffer, size_t Capacity, size_t* Count)
	{
		return mingle_find_route(Running->Core, Mingle::ToPosition(Start), Mingle::ToPosition(End),
			Mingle::ToMetres(Radius), &bComplete, Buffer, Capacity, Count);
	};
	// A route that does not fit must be searched for twice, so start with room for most.
	TArray<MingleVec3> Route;
	Route.SetNumUninitialized(64);
	Mingle::Succeeded(Mingle::ReadList(Route, Search), nullptr, TEXT("Find Route was refused"));
	for (const MingleVec3& Corner : Route)
	{
		Waypoints.Add(Mingle::ToLocation(Corner));
	}
	return bComplete != 0;
}

bool UMingleSubsystem::CastRay(FVector Start, FVector End, FVector& Point)
{
	FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Cast Ray"));
	MingleRayEnd Ray = {};
	if (!Running ||
		!Mingle::Succeeded(
			mingle_cast_ray(Running->Core, Mingle::ToPosition(Start), Mingle::ToPosition(End), &Ray, sizeof(Ray)),
			nullptr, TEXT("Cast Ray was refused")))
	{
		Point = Start;
		return true;
	}
	Point = Mingle::ToLocation(Ray.position);
	return Ray.is_blocked != 0;
}

TArray<AActor*> UMingleSubsystem::GetAgentsNear(FVector Location, float Reach)
{
	FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Get Agents Near"));
	if (!Running)
	{
		return {};
	}
	const auto Search = [&](MingleAgentId* Buffer, size_t Capacity, size_t* Count)
	{
		return mingle_get_agents_near(
			Running->Core, Mingle::ToPosition(Location), Mingle::ToMetres(Reach), Buffer, Capacity, Count);
	};
	TArray<MingleAgentId> Ids;
	Mingle::Succeeded(Mingle::ReadList(Ids, Search), nullptr, TEXT("Get Agents Near was refused"));
	return Running->Agents.FindActors(Ids);
}
