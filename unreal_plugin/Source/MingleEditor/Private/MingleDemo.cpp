// The console command that puts a demo into the open level.
#include "Engine/World.h"
#include "GameFramework/PlayerStart.h"
#include "HAL/IConsoleManager.h"
#include "Kismet/GameplayStatics.h"
#include "MingleCrowdVolume.h"
#include "ScopedTransaction.h"
#include "SocialGroup.h"
#include "VirtualHuman.h"

namespace
{
/** Offset is ahead, to the right and up from Origin, which is on the floor. */
template <typename ActorType>
ActorType* SpawnDemoActor(UWorld& World, const FTransform& Origin, const FVector& Offset, const TCHAR* Label)
{
	FActorSpawnParameters Parameters;
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	ActorType* Actor = World.SpawnActor<ActorType>(
		ActorType::StaticClass(), Origin.TransformPosition(Offset), FRotator::ZeroRotator, Parameters);
	if (Actor)
	{
		Actor->SetActorLabel(Label);
	}
	return Actor;
}

void SpawnDemo(UWorld* World)
{
	// A Player Start, like a Character, has its origin this many centimetres above the floor.
	constexpr double HalfHeight = 92.0;
	if (!World)
	{
		return;
	}
	const FScopedTransaction Undo(FText::FromString(TEXT("Spawn Mingle Demo")));
	const AActor* Start = UGameplayStatics::GetActorOfClass(World, APlayerStart::StaticClass());
	const FTransform Origin = Start ? FTransform(FRotator(0.0, Start->GetActorRotation().Yaw, 0.0),
										  Start->GetActorLocation() - FVector(0.0, 0.0, HalfHeight))
									: FTransform(FVector::ZeroVector);

	// Three who walk into a ring and chat, and beside them a party that forms groups of its own.
	if (ASocialGroup* Group =
			SpawnDemoActor<ASocialGroup>(*World, Origin, FVector(500.0, 0.0, 0.0), TEXT("Mingle Demo Group")))
	{
		Group->bSmallTalk = true;
		Group->bWelcomesMinglers = false;
		for (const FVector& Offset :
			{FVector(400.0, -250.0, HalfHeight), FVector(750.0, -100.0, HalfHeight), FVector(450.0, 220.0, HalfHeight)})
		{
			Group->AgentsInGroup.Add(SpawnDemoActor<AVirtualHuman>(*World, Origin, Offset, TEXT("Mingle Demo Human")));
		}
	}
	if (AMingleCrowdVolume* Party =
			SpawnDemoActor<AMingleCrowdVolume>(*World, Origin, FVector(500.0, 900.0, 0.0), TEXT("Mingle Demo Party")))
	{
		Party->Behaviour = EMingleCrowdBehaviour::Mingle;
	}
}

FAutoConsoleCommandWithWorld SpawnDemoCommand(TEXT("mingle.SpawnDemo"),
	TEXT("Puts a conversation and a party in front of the level's Player Start. Undo takes them out again."),
	FConsoleCommandWithWorldDelegate::CreateStatic(&SpawnDemo));
}
