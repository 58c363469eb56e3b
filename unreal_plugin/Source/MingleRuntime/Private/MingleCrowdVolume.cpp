#include "MingleCrowdVolume.h"

#include "Components/BoxComponent.h"
#include "Engine/World.h"
#include "Level/MingleLifetime.h"
#include "Level/MingleNavMesh.h"
#include "Library/MingleDefinitions.h"
#include "Library/MingleErrors.h"
#include "MingleSettings.h"
#include "Session/MingleSession.h"
#include "Session/MingleSpawnSpots.h"
#include "VirtualHuman.h"

/** How far a volume has got with spawning its people. */
struct FMingleCrowdFill
{
	FMingleSpawnSpots Spots;
	int32 Spawned = 0;

	/** The game time at which it stops waiting for a navigation mesh. */
	double Deadline = 0.0;
};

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
	return Mingle::StillInPlay(People);
}

void AMingleCrowdVolume::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		QueueFill(*Session);
	}
	Super::BeginPlay();
}

void AMingleCrowdVolume::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Filling.Reset();
	if (Mingle::WorldGoesOn(EndPlayReason))
	{
		Mingle::DestroyAll(People);
	}
	Super::EndPlay(EndPlayReason);
}

void AMingleCrowdVolume::QueueFill(FMingleSession& Session)
{
	Session.Populate(
		[Self = TWeakObjectPtr<AMingleCrowdVolume>(this)](FMingleSession& Running)
		{
			if (Self.IsValid() && Self->HasActorBegunPlay() && (Self->People.IsEmpty() || Self->Filling.IsValid()))
			{
				AMingleCrowdVolume& Volume = *Self.Get();
				if (Volume.Fill(Running))
				{
					Volume.QueueFill(Running);
				}
				else
				{
					Volume.Filling.Reset();
				}
			}
		});
}

bool AMingleCrowdVolume::Fill(FMingleSession& Session)
{
	constexpr int32 SpawnsPerFrame = 16;
	// How long streamed tiles may take to come, once nothing is being built.
	constexpr double SecondsToWait = 5.0;

	const TArray<TSubclassOf<AActor>> Types =
		VHTypes.FilterByPredicate([](const TSubclassOf<AActor>& Type) { return Type.Get() != nullptr; });
	if (Types.IsEmpty())
	{
		Mingle::Warn(this, TEXT("it spawns nobody. Add a class to VH Types."));
		return false;
	}

	const FMingleArea Area = GetArea();
	const MingleGoal Goal = Mingle::GoalIn(
		Behaviour == EMingleCrowdBehaviour::Mingle ? MINGLE_GOAL_KIND_MINGLE : MINGLE_GOAL_KIND_WANDER, Area);
	if (!Mingle::Succeeded(mingle_check_goal(&Goal), this, TEXT("it spawns nobody until its box is changed")))
	{
		return false;
	}

	const FString LastingName = Mingle::LastingNameOf(*this, FString());
	if (!Filling.IsValid())
	{
		const int32 Seed = static_cast<int32>(Mingle::TagOf(*this, LastingName)) ^ GetDefault<UMingleSettings>()->Seed;
		const FVector Extent(Area.Extent.X, Area.Extent.Y, FMath::Abs(Box->GetScaledBoxExtent().Z));
		Filling = MakePimpl<FMingleCrowdFill>(
			FMingleCrowdFill{{Area.Centre, Extent, FRandomStream(Seed)}, 0, Session.GetSeconds() + SecondsToWait});
	}
	if (FMingleNavMesh(*GetWorld()).IsBeingBuilt())
	{
		Filling->Deadline = Session.GetSeconds() + SecondsToWait;
	}

	// Spawning runs Blueprints, which may end this actor's play.
	const int32 Last = Session.IsLoading() ? Count : FMath::Min(Count, Filling->Spawned + SpawnsPerFrame);
	while (Filling.IsValid() && Filling->Spawned < Last)
	{
		FVector Spot;
		const EMingleSpotSearch Search = Filling->Spots.Find(*GetWorld(), Session.Core, Spot);
		if (Search == EMingleSpotSearch::OffMesh && People.IsEmpty() && Filling->Spots.bUsesMesh)
		{
			if (!Session.IsLoading() && Session.GetSeconds() < Filling->Deadline)
			{
				return true;
			}
			if (!Session.IsLoading())
			{
				Mingle::Warn(
					this, TEXT("its people are spawned off the navigation mesh, which does not reach its box."));
			}
			Filling->Spots.bUsesMesh = false;
			continue;
		}
		if (Search != EMingleSpotSearch::Found)
		{
			Mingle::Warn(this,
				FString::Printf(
					TEXT("there is room for %d of its %d people. Enlarge the box, or put it on the navigation mesh."),
					Filling->Spawned, Count));
			return false;
		}

		const int32 Index = Filling->Spawned++;
		const FString SaveName = FString::Printf(TEXT("%s/%d"), *LastingName, Index);
		const double Yaw = Filling->Spots.Random.FRandRange(-180.0, 180.0);
		if (AActor* Person = Session.Agents.Spawn(Types[Index % Types.Num()].Get(), Spot, Yaw, *this, SaveName))
		{
			People.Add(Person);
			mingle_set_goal(Session.Core, FMingleAgents::IdOf(Person), &Goal);
		}
	}
	return Filling.IsValid() && Filling->Spawned < Count;
}
