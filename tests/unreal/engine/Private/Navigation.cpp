// A navigation mesh over the whole floor, with a hole round each block.
#include "NavigationData.h"
#include "NavigationSystem.h"
#include "StandIn.h"

namespace
{
/** The engine's default agent radius, and how far its mesh floats above the floor. */
constexpr double MeshMargin = 35.0;
constexpr double MeshLift = 10.0;

bool IsOnMesh(const StandIn::FLevel& Level, const FVector& Point)
{
	return std::none_of(Level.Blocks.begin(), Level.Blocks.end(),
		[&Point](const StandIn::FBlock& Block) { return Block.Covers(Point, MeshMargin - 0.5); });
}

bool IsStraightWay(const StandIn::FLevel& Level, const FVector& From, const FVector& To)
{
	const int32 Steps = 1 + static_cast<int32>(FVector::Dist(From, To) / 5.0);
	for (int32 Step = 0; Step <= Steps; ++Step)
	{
		if (!IsOnMesh(Level, From + (To - From) * Step / Steps))
		{
			return false;
		}
	}
	return true;
}
}

UObject* FNavigationSystem::StandInSystem(UWorld* World)
{
	static std::map<int32, UObject*> Systems;
	UObject*& System = Systems[StandIn::SerialOf(World)];
	return System = System ? System : NewObject<UNavigationSystemV1>(World);
}

ANavigationData* UNavigationSystemV1::GetDefaultNavDataInstance(FNavigationSystem::ECreateIfMissing)
{
	return GetWorld()->StandInLevel->bHasNavMesh ? GetMutableDefault<ANavigationData>() : nullptr;
}

bool UNavigationSystemV1::ProjectPointToNavigation(
	const FVector& Point, FNavLocation& OutLocation, const FVector& Extent, const ANavigationData*) const
{
	const StandIn::FLevel& Level = *GetWorld()->StandInLevel;
	const double Z = Level.FloorHeight + MeshLift + Level.MeshSlope * Point.X;
	std::vector<FVector> Candidates = {{Point.X, Point.Y, Z}};
	for (const StandIn::FBlock& Block : Level.Blocks)
	{
		Candidates.insert(Candidates.end(),
			{{Block.Least.X - MeshMargin, Point.Y, Z}, {Block.Greatest.X + MeshMargin, Point.Y, Z},
				{Point.X, Block.Least.Y - MeshMargin, Z}, {Point.X, Block.Greatest.Y + MeshMargin, Z}});
	}
	double Nearest = INFINITY;
	for (const FVector& Candidate : Candidates)
	{
		const FVector Gap = (Candidate - Point).GetAbs();
		if (Gap.Size() < Nearest && Gap.X <= Extent.X && Gap.Y <= Extent.Y && Gap.Z <= Extent.Z &&
			IsOnMesh(Level, Candidate))
		{
			Nearest = Gap.Size();
			OutLocation.Location = Candidate;
		}
	}
	return std::isfinite(Nearest);
}

/** The shortest way by the holes' corners. As in the engine, a way that stops short still counts as success. */
FPathFindingResult UNavigationSystemV1::FindPathSync(FPathFindingQuery Query)
{
	StandIn::FLevel& Level = *GetWorld()->StandInLevel;
	++Level.PathsFound;
	std::vector<FVector> Nodes = {Query.EndLocation, Query.StartLocation};
	for (const StandIn::FBlock& Block : Level.Blocks)
	{
		for (const double X : {Block.Least.X - MeshMargin, Block.Greatest.X + MeshMargin})
		{
			Nodes.push_back({X, Block.Least.Y - MeshMargin, Query.StartLocation.Z});
			Nodes.push_back({X, Block.Greatest.Y + MeshMargin, Query.StartLocation.Z});
		}
	}

	std::vector<double> ToEnd(Nodes.size(), INFINITY);
	std::vector<size_t> Next(Nodes.size());
	ToEnd[0] = 0.0;
	for (std::vector<size_t> Open = {0}; !Open.empty(); Open.erase(Open.begin()))
	{
		const size_t Reached = Open.front();
		for (size_t Node = 1; Node < Nodes.size(); ++Node)
		{
			const double Length = ToEnd[Reached] + FVector::Dist(Nodes[Node], Nodes[Reached]);
			if (Length < ToEnd[Node] && IsStraightWay(Level, Nodes[Node], Nodes[Reached]))
			{
				ToEnd[Node] = Length;
				Next[Node] = Reached;
				Open.push_back(Node);
			}
		}
	}

	const TSharedPtr<FNavigationPath> Path = MakeShared<FNavigationPath>();
	Path->bStandInPartial = !std::isfinite(ToEnd[1]);
	Path->StandInPoints.Add({{Nodes[1]}});
	for (size_t Node = 1; Node != 0 && !Path->bStandInPartial; Node = Next[Node])
	{
		Path->StandInPoints.Add({{Nodes[Next[Node]]}});
	}
	return {Path};
}
