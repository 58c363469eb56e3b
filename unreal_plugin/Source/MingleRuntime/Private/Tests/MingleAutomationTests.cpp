#include "Misc/AutomationTest.h"

#if WITH_DEV_AUTOMATION_TESTS

#include "Components/SceneComponent.h"
#include "Engine/Engine.h"
#include "Engine/World.h"
#include "GameFramework/WorldSettings.h"
#include "MingleSubsystem.h"
#include "SocialGroup.h"
#include "VHSocialGroups.h"
#include "VHSpeech.h"

namespace
{
/** Newer engines want a world's play ended. The compiler finds out whether this one has the call. */
template <typename WorldType>
auto EndPlayIfPossible(WorldType* World, int) -> decltype(World->EndPlay(EEndPlayReason::Quit), void())
{
	World->EndPlay(EEndPlayReason::Quit);
}

template <typename WorldType>
void EndPlayIfPossible(WorldType*, ...)
{
}

/** An empty game world. Its agents are bare actors, which need no floor, so only Mingle has to be ticked. */
class FMingleTestWorld
{
public:
	FMingleTestWorld()
		: World(UWorld::CreateWorld(EWorldType::Game, false))
	{
		GEngine->CreateNewWorldContext(EWorldType::Game).SetCurrentWorld(World);
		World->InitializeActorsForPlay(FURL());
		// Without a game mode, nothing else lets actors begin play.
		World->GetWorldSettings()->NotifyBeginPlay();
	}

	~FMingleTestWorld()
	{
		for (AActor* Actor : Actors)
		{
			Actor->Destroy();
		}
		EndPlayIfPossible(World, 0);
		GEngine->DestroyWorldContext(World);
		World->DestroyWorld(false);
	}

	UVHSocialGroups* AddAgent(const FVector& Location)
	{
		AActor* Actor = World->SpawnActor<AActor>();
		USceneComponent* Root = NewObject<USceneComponent>(Actor);
		Actor->SetRootComponent(Root);
		Root->RegisterComponent();
		Actor->SetActorLocation(Location);
		UVHSocialGroups* Agent = NewObject<UVHSocialGroups>(Actor);
		Agent->RegisterComponent();
		NewObject<UVHSpeech>(Actor)->RegisterComponent();
		Actors.Add(Actor);
		return Agent;
	}

	/** A group at the origin, of three agents who have yet to walk to it. */
	ASocialGroup* AddTrio()
	{
		ASocialGroup* Group = World->SpawnActor<ASocialGroup>();
		for (const FVector& Location :
			{FVector(300.0, 0.0, 0.0), FVector(-200.0, 250.0, 0.0), FVector(0.0, -350.0, 0.0)})
		{
			Group->AgentsInGroup.Add(AddAgent(Location)->GetOwner());
		}
		Actors.Add(Group);
		return Group;
	}

	void Play(int32 Seconds)
	{
		for (int32 Frame = 0; Frame < Seconds * 60; ++Frame)
		{
			GetMingle()->Tick(1.0f / 60.0f);
		}
	}

	UMingleSubsystem* GetMingle() const { return World->GetSubsystem<UMingleSubsystem>(); }

private:
	UWorld* World;
	TArray<AActor*> Actors;
};
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FMingleRingTest, "Mingle.Group.FormsARing",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FMingleRingTest::RunTest(const FString& Parameters)
{
	FMingleTestWorld Level;
	const ASocialGroup* Group = Level.AddTrio();
	Level.Play(12);

	const TArray<AActor*> Members = Group->GetMembers();
	TestEqual(TEXT("Members"), Members.Num(), 3);
	for (int32 Index = 0; Index < Members.Num(); ++Index)
	{
		const double Apart =
			FVector::Dist(Members[Index]->GetActorLocation(), Members[(Index + 1) % Members.Num()]->GetActorLocation());
		TestEqual(TEXT("Distance between neighbours"), Apart, 140.0, 10.0);
	}
	return true;
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FMingleJoinTest, "Mingle.Group.JoinsAndLeaves",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FMingleJoinTest::RunTest(const FString& Parameters)
{
	FMingleTestWorld Level;
	ASocialGroup* Group = Level.AddTrio();
	UVHSocialGroups* Guest = Level.AddAgent(FVector(800.0, 0.0, 0.0));
	Guest->JoinGroup(Group);
	Level.Play(12);
	TestTrue(TEXT("The guest has joined"), Guest->GetGroup() == Group);

	Guest->LeaveGroup();
	Level.Play(1);
	TestEqual(TEXT("Members after it has left"), Group->GetMembers().Num(), 3);
	return true;
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FMingleDialogueTest, "Mingle.Group.PlaysADialogue",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FMingleDialogueTest::RunTest(const FString& Parameters)
{
	FMingleTestWorld Level;
	ASocialGroup* Group = Level.AddTrio();
	Group->Dialogues.AddDefaulted_GetRef().Seconds = 2.0f;
	Level.Play(12);

	Group->StartDialogue();
	Level.Play(1);
	TestTrue(TEXT("Somebody speaks"), Group->GetSpeaker() != nullptr);
	Level.Play(3);
	TestTrue(TEXT("The dialogue has finished"), Group->GetDialogueStatus() == EMingleDialogueStatus::Finished);
	return true;
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FMingleSnapshotTest, "Mingle.Snapshot.PutsAgentsBack",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::ProductFilter)

bool FMingleSnapshotTest::RunTest(const FString& Parameters)
{
	FMingleTestWorld Level;
	UVHSocialGroups* Agent = Level.AddAgent(FVector::ZeroVector);
	const TArray<uint8> Snapshot = Level.GetMingle()->SaveSnapshot();
	Agent->MoveTo(FVector(0.0, 400.0, 0.0));
	Level.Play(6);
	TestEqual(TEXT("Y at the goal"), Agent->GetOwner()->GetActorLocation().Y, 400.0, 10.0);

	TestTrue(TEXT("The snapshot loads"), Level.GetMingle()->LoadSnapshot(Snapshot));
	Level.Play(1);
	TestEqual(TEXT("Y after loading"), Agent->GetOwner()->GetActorLocation().Y, 0.0, 1.0);
	return true;
}

#endif
