#include "MingleCrowdVolume.h"

#include "Components/BoxComponent.h"
#include "Engine/World.h"
#include "Level/MingleBody.h"
#include "Level/MingleLifetime.h"
#include "Level/MingleNavMesh.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "Math/RandomStream.h"
#include "MingleSettings.h"
#include "Session/MingleSession.h"
#include "VirtualHuman.h"

namespace
{
/** Moves a point onto Mingle's ground if there is any, or else onto the navigation mesh and the floor. */
bool MoveOntoFloor(UWorld& World, MingleWorld* Core, float Radius, FVector& Spot)
{
	if (Mingle::HasGround(Core))
	{
		MingleBool bFound = false;
		MingleVec3 Point = {};
		mingle_get_nearest_standing_point(Core, Mingle::ToPosition(Spot), Mingle::ToMetres(Radius), &bFound, &Point);
		Spot = Mingle::ToLocation(Point);
		return bFound != 0;
	}
	const FMingleNavMesh Mesh(World);
	if (Mesh.Exists() && !Mesh.Project(Spot))
	{
		return false;
	}
	Spot = Mingle::FloorUnder(World, Spot);
	return true;
}

/** Draws points in a box until one is on the floor and clear of everybody. */
bool FindFreeSpot(UWorld& World, MingleWorld* Core, const FMingleArea& Area, FRandomStream& Random, FVector& OutSpot)
{
	constexpr int32 Attempts = 50;
	// Room for the widest usual capsule, since the actor's own is not known until it exists.
	constexpr float Clearance = 45.0f;
	for (int32 Attempt = 0; Attempt < Attempts; ++Attempt)
	{
		const double X = Random.FRandRange(-1.0, 1.0) * FMath::Max(Area.Extent.X - Clearance, 0.0);
		const double Y = Random.FRandRange(-1.0, 1.0) * FMath::Max(Area.Extent.Y - Clearance, 0.0);
		OutSpot = Area.Centre + FVector(X, Y, 0.0);
		if (!MoveOntoFloor(World, Core, Clearance, OutSpot))
		{
			continue;
		}
		MingleBool bFree = false;
		mingle_is_spot_free(Core, Mingle::ToPosition(OutSpot), Mingle::ToMetres(Clearance), &bFree);
		if (bFree)
		{
			return true;
		}
	}
	return false;
}
}

AMingleCrowdVolume::AMingleCrowdVolume()
{
	Box = CreateDefaultSubobject<UBoxComponent>(TEXT("Box"));
	Box->SetBoxExtent(FVector(500.0, 500.0, 100.0));
	Box->SetCollisionProfileName(TEXT("NoCollision"));
	Box->SetCanEverAffectNavigation(false);
	RootComponent = Box.Get();
	VHTypes.Add(AVirtualHuman::StaticClass());
}

FMingleArea AMingleCrowdVolume::GetArea() const
{
	const FVector Extent = Box->GetScaledBoxExtent();
	const FVector Along = FRotator(0.0, GetActorRotation().Yaw, 0.0).Vector().GetAbs();
	FMingleArea Area;
	Area.Centre = GetActorLocation();
	Area.Extent =
		FVector(Along.X * Extent.X + Along.Y * Extent.Y, Along.Y * Extent.X + Along.X * Extent.Y, 0.0).GetAbs();
	return Area;
}

TArray<AActor*> AMingleCrowdVolume::GetPeople() const
{
	TArray<AActor*> Present;
	for (const TWeakObjectPtr<AActor>& Person : People)
	{
		if (Person.IsValid())
		{
			Present.Add(Person.Get());
		}
	}
	return Present;
}

void AMingleCrowdVolume::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Populate(
			[Self = TWeakObjectPtr<AMingleCrowdVolume>(this)](FMingleSession& Running)
			{
				if (Self.IsValid() && Self->HasActorBegunPlay() && Self->People.IsEmpty())
				{
					Self->Fill(Running);
				}
			});
	}
	Super::BeginPlay();
}

void AMingleCrowdVolume::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Mingle::WorldGoesOn(EndPlayReason))
	{
		Mingle::DestroyAll(People);
	}
	Super::EndPlay(EndPlayReason);
}

void AMingleCrowdVolume::Fill(FMingleSession& Session)
{
	const TArray<TSubclassOf<AActor>> Types =
		VHTypes.FilterByPredicate([](const TSubclassOf<AActor>& Type) { return Type.Get() != nullptr; });
	if (Types.IsEmpty())
	{
		Mingle::Warn(this, TEXT("it spawns nobody. Add a class to VH Types."));
		return;
	}
	const FMingleArea Area = GetArea();
	const MingleGoal Goal = Mingle::GoalIn(
		Behaviour == EMingleCrowdBehaviour::Mingle ? MINGLE_GOAL_KIND_MINGLE : MINGLE_GOAL_KIND_WANDER, Area);
	if (!Mingle::Succeeded(mingle_check_goal(&Goal), this, TEXT("it spawns nobody until its box is changed")))
	{
		return;
	}

	const FString LastingName = Mingle::LastingNameOf(*this, FString());
	FRandomStream Random(static_cast<int32>(Mingle::TagOf(*this, LastingName)) ^ GetDefault<UMingleSettings>()->Seed);
	for (int32 Index = 0; Index < Count; ++Index)
	{
		FVector Spot;
		if (!FindFreeSpot(*GetWorld(), Session.Core, Area, Random, Spot))
		{
			Mingle::Warn(this,
				FString::Printf(
					TEXT("there is room for %d of its %d people. Enlarge the box, or put it on the navigation mesh."),
					Index, Count));
			return;
		}
		const FString SaveName = FString::Printf(TEXT("%s/%d"), *LastingName, Index);
		if (AActor* Person = Session.Agents.Spawn(
				Types[Index % Types.Num()].Get(), Spot, Random.FRandRange(-180.0, 180.0), *this, SaveName))
		{
			People.Add(Person);
			mingle_set_goal(Session.Core, FMingleAgents::IdOf(Person), &Goal);
		}
	}
}
