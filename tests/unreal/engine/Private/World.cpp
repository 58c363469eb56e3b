#include "Components/ActorComponent.h"
#include "DrawDebugHelpers.h"
#include "Engine/Engine.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "GameFramework/WorldSettings.h"
#include "Kismet/GameplayStatics.h"
#include "StandIn.h"
#include "Subsystems/WorldSubsystem.h"

UEngine* GEngine = new UEngine;

namespace
{
AActor* AddActor(UWorld* World, UClass* Class, const FString& Name, const FTransform& Transform)
{
	AActor* Actor = Cast<AActor>(StandIn::Create(Class, World, Name));
	World->StandInLevel->Actors.push_back(Actor);
	Actor->SetActorLocationAndRotation(Transform.GetLocation(), Transform.Rotator());
	return Actor;
}

void Register(AActor* Actor)
{
	for (UActorComponent* Component : Actor->GetComponents())
	{
		Component->RegisterComponent();
	}
}

void Construct(AActor* Actor, const FTransform& Transform, EAutoPossessAI Manner)
{
	if (const auto& Script = Actor->GetClass()->StandInClass.ConstructionScript)
	{
		Script(Actor);
	}
	Actor->SetActorLocationAndRotation(Transform.GetLocation(), Transform.Rotator());
	Register(Actor);
	Actor->OnConstruction(Transform);
	APawn* Pawn = Cast<APawn>(Actor);
	if (Pawn && (Pawn->AutoPossessAI == Manner || Pawn->AutoPossessAI == EAutoPossessAI::PlacedInWorldOrSpawned))
	{
		Pawn->SpawnDefaultController();
	}
}
}

UWorld::UWorld()
	: StandInLevel(std::make_shared<StandIn::FLevel>())
{
}

UWorld* UWorld::CreateWorld(const EWorldType::Type InWorldType, bool)
{
	return StandIn::OpenWorld(NM_Standalone, InWorldType);
}

UWorld* StandIn::OpenWorld(ENetMode NetMode, EWorldType::Type Type)
{
	static int32 Instance = 0;
	UWorld* World =
		Cast<UWorld>(Create(UWorld::StaticClass(), nullptr, FString::Printf(TEXT("/Game/UEDPIE_%d_Map"), Instance++)));
	Place(World, AWorldSettings::StaticClass(), TEXT("WorldSettings"), FVector::ZeroVector);
	for (UClass* Class : AllClasses())
	{
		if (Class->StandInClass.Parent == UTickableWorldSubsystem::StaticClass() &&
			Cast<UTickableWorldSubsystem>(DefaultOf(Class))->StandInSupports(Type))
		{
			FSubsystemCollectionBase Collection;
			World->StandInLevel->Subsystems.push_back(Cast<UTickableWorldSubsystem>(Create(Class, World)));
			World->StandInLevel->Subsystems.back()->Initialize(Collection);
		}
	}
	// Only now, because a world does not know its mode while its subsystems start.
	World->StandInLevel->NetMode = NetMode;
	return World;
}

bool UWorld::EndPlay(EEndPlayReason::Type EndPlayReason)
{
	for (const TWeakObjectPtr<AActor>& Actor : std::vector(StandInLevel->Actors))
	{
		if (Actor.IsValid())
		{
			Actor->StandInEndPlay(EndPlayReason);
		}
	}
	return std::exchange(StandInLevel->bBegunPlay, false);
}

void UWorld::DestroyWorld(bool)
{
	if (StandInLevel->bBegunPlay)
	{
		StandIn::Process().Log.push_back("a world that has begun play was cleaned up without EndPlay");
	}
	for (UTickableWorldSubsystem* Subsystem : std::exchange(StandInLevel->Subsystems, {}))
	{
		Subsystem->Deinitialize();
		StandIn::Require(!Subsystem->bStandInTicks, "Deinitialize did not call its Super");
	}
	StandInObject.bGarbage = true;
}

FString UWorld::RemovePIEPrefix(const FString& Source)
{
	std::u16string Path = *Source;
	if (const size_t Start = Path.find(u"UEDPIE_"); Start != std::u16string::npos)
	{
		Path.erase(Start, Path.find('_', Start + std::strlen("UEDPIE_")) + 1 - Start);
	}
	return Path.c_str();
}

ENetMode UWorld::GetNetMode() const
{
	return StandInLevel->NetMode;
}

AWorldSettings* UWorld::GetWorldSettings() const
{
	return Cast<AWorldSettings>(StandInLevel->Actors.front().Get());
}

FConstPlayerControllerIterator UWorld::GetPlayerControllerIterator() const
{
	return {StandInLevel->Players};
}

UObject* UWorld::StandInSubsystem(UClass* Class) const
{
	const auto& All = StandInLevel->Subsystems;
	const auto Found =
		std::find_if(All.begin(), All.end(), [Class](const UObject* Each) { return StandIn::IsA(Each, Class); });
	return Found == All.end() ? nullptr : *Found;
}

UObject* UWorld::StandInSpawn(UClass* Class, const FTransform& Transform, bool bDeferred, ULevel* Level)
{
	AActor* Actor = AddActor(this, Class, {}, Transform);
	Actor->StandInActor.Level = Level;
	if (!bDeferred)
	{
		Actor->FinishSpawning(Transform);
	}
	return IsValid(Actor) ? Actor : nullptr;
}

AActor* UGameplayStatics::GetActorOfClass(const UObject* WorldContextObject, UClass* ActorClass)
{
	for (const TWeakObjectPtr<AActor>& Actor : WorldContextObject->GetWorld()->StandInLevel->Actors)
	{
		if (StandIn::IsA(Actor.Get(), ActorClass))
		{
			return Actor.Get();
		}
	}
	return nullptr;
}

void AActor::FinishSpawning(const FTransform& Transform)
{
	Construct(this, Transform, EAutoPossessAI::Spawned);
	if (GetWorld()->StandInLevel->bBegunPlay)
	{
		StandInBeginPlay();
	}
}

void AWorldSettings::NotifyBeginPlay()
{
	StandIn::FLevel& Level = *GetWorld()->StandInLevel;
	Level.bBegunPlay = true;
	for (const TWeakObjectPtr<AActor>& Actor : std::vector(Level.Actors))
	{
		if (Actor.IsValid())
		{
			Actor->StandInBeginPlay();
		}
	}
}

AActor* StandIn::Place(UWorld* World, UClass* Class, const FString& Name, const FVector& Location, double Yaw)
{
	const FTransform Transform({0.0, Yaw, 0.0}, Location);
	AActor* Actor = AddActor(World, Class, Name, Transform);
	Construct(Actor, Transform, EAutoPossessAI::PlacedInWorld);
	return Actor;
}

void StandIn::StreamOut(AActor* Actor)
{
	Actor->StandInEndPlay(EEndPlayReason::RemovedFromWorld);
}

void StandIn::StreamIn(const std::vector<AActor*>& Actors)
{
	std::for_each(Actors.begin(), Actors.end(), Register);
	std::for_each(Actors.begin(), Actors.end(), std::mem_fn(&AActor::StandInBeginPlay));
}

APlayerController* StandIn::AddPlayer(UWorld* World, APawn* Pawn)
{
	APlayerController* Player = World->SpawnActor<APlayerController>();
	Player->StandInState = World->SpawnActor<APlayerState>();
	if (Pawn)
	{
		Player->StandInPawn = Pawn;
		Pawn->Controller = Player;
	}
	World->StandInLevel->Players.Add(Player);
	return Player;
}

void StandIn::Tick(UWorld* World, float Seconds)
{
	FLevel& Level = *World->StandInLevel;
	Level.Drawn.clear();
	TickLoading();
	if (Level.bPaused)
	{
		return;
	}
	TickAudio(Level, Seconds);
	TickNavigation(*World);
	TickCharacters(Level, Seconds * Level.TimeDilation);
	for (UTickableWorldSubsystem* Subsystem : Level.Subsystems)
	{
		Subsystem->GetStatId();
		Subsystem->Tick(Seconds * Level.TimeDilation);
	}
}

void DrawDebugLine(const UWorld* InWorld, const FVector& LineStart, const FVector&, const FColor&)
{
	InWorld->StandInLevel->Drawn.push_back({TEXT("line"), LineStart, 0.0});
}

void DrawDebugCircle(const UWorld* InWorld, FVector Center, float Radius, int32, const FColor&, bool, float, uint8,
	float, FVector YAxis, FVector ZAxis, bool)
{
	InWorld->StandInLevel->Drawn.push_back(
		{YAxis.Z == 0.0 && ZAxis.Z == 0.0 ? TEXT("circle") : TEXT("upright circle"), Center, Radius});
}

void DrawDebugString(
	const UWorld* InWorld, const FVector& TextLocation, const FString& Text, AActor*, const FColor&, float)
{
	InWorld->StandInLevel->Drawn.push_back({Text, TextLocation, 0.0});
}
