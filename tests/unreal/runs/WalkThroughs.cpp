// The steps of the guide, one by one.
#include "Harness.h"

#include "Components/SkeletalMeshComponent.h"
#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"

RUN(QuickStartFormsARing)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	FDiary Diary(Group);
	Game.Play(10.0);
	EXPECT(StandsInRing(Group, 3));
	EXPECT_TEXT(Diary.Members, "+Ann +Bob +Cat");

	const AActor* Ann = Group->AgentsInGroup[0];
	const FVector Slot = Ann->GetActorLocation();
	Game.Play(5.0);
	EXPECT_NEAR(Apart(Ann, Slot), 0.0, 0.5);
	EXPECT(AgentOf(Ann)->GetGroup() == Group && AgentOf(Ann)->Status == EMingleAgentStatus::Arrived);
}

RUN(AGroupIsAHiddenSphereWithTheDocumentedDefaults)
{
	const ASocialGroup* Group = GetDefault<ASocialGroup>();
	EXPECT(Group->ConversationDistance == 140.0f && Group->GazeDistance == 220.0f && Group->ToGroupThreshold == 30.0f);
	EXPECT(Group->StillStandingVariance == 100.0f && Group->JoinDistance == 100.0f);
	EXPECT(!Group->bSpawnAsGroup && !Group->bStartDialogue && !Group->bLoopDialogue);

	const UStaticMeshComponent* Sphere = Group->FindComponentByClass<UStaticMeshComponent>();
	EXPECT_TEXT(NameOf(Sphere->StandInMesh), "/Engine/BasicShapes/Sphere.Sphere");
	EXPECT(Sphere->StandInMaterial && Sphere->StandInProfile == FName("NoCollision"));
	EXPECT(Sphere->StandInScene.bHiddenInGame && Sphere->StandInScene.bIgnoredByNavigation);
}

RUN(AVirtualHumanShowsItsFigureOnlyWithoutAMesh)
{
	FGame Game;
	const AVirtualHuman* Bare = Game.Human("Bare", 0.0, 0.0);
	const AVirtualHuman* Dressed = Game.Human("Dressed", 200.0, 0.0);
	Dressed->GetMesh()->StandInMesh = GetMutableDefault<USkeletalMesh>();
	Game.BeginPlay();
	EXPECT(!Bare->FindComponentByClass<UStaticMeshComponent>()->StandInScene.bInvisible);
	EXPECT(Dressed->FindComponentByClass<UStaticMeshComponent>()->StandInScene.bInvisible);
}

RUN(FiveLinesAmongThreeSpeakersGoABCAB)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveLines(Group, 5, 1.0f);
	Group->NumberOfAgentsInConversation = 3;
	Group->Dialogues[1].Gender = EMingleGender::Male;
	std::string Preloaded;
	Group->OnPreloadAnimation.StandIn.push_back([&](const FString& File) { Note(Preloaded, StandIn::Narrow(*File)); });
	std::string Lips;
	for (const AActor* Member : Group->AgentsInGroup)
	{
		AgentOf(Member)->Traits.Gender = NameOf(Member) == "Bob" ? EMingleGender::Male : EMingleGender::Female;
		UVHSpeech* Speech = Member->FindComponentByClass<UVHSpeech>();
		Speech->OnSpeechStarted.StandIn.push_back(
			[&](const FString& File, UAudioComponent* Audio)
			{
				Note(Lips, StandIn::Narrow(*File));
				EXPECT(Audio && Audio->StandInSound && Audio->GetOwner() == Group->GetSpeaker());
			});
	}
	FDiary Diary(Group);
	Game.Play(20.0, [&] { EXPECT(Game.Heard().find(' ') == std::string::npos); });

	EXPECT_TEXT(Diary.Lines, "0( 0) 1( 1) 2( 2) 3( 3) 4( 4) end");
	const std::vector<std::string> Cast = Diary.Speakers;
	EXPECT(Cast.at(1) == "Bob" && Cast.at(0) != Cast.at(2) && Cast.at(3) == Cast.at(0) && Cast.at(4) == "Bob");
	EXPECT_TEXT(Lips, "顔/é0.csv 顔/é1.csv 顔/é2.csv 顔/é3.csv 顔/é4.csv");
	EXPECT_TEXT(Preloaded, Lips);
	EXPECT(Group->GetDialogueStatus() == EMingleDialogueStatus::Finished);
}

RUN(SpawnAsGroupUsesEachTypeBeforeRepeatingOne)
{
	FGame Game;
	Game.Level.FloorHeight = 300.0;
	ASocialGroup* Group = Game.Place<ASocialGroup>("Group", 500.0, -700.0);
	Group->SetActorLocation(Group->GetActorLocation() + FVector(0.0, 0.0, 120.0));
	// A plain character, to which only its Blueprint adds the component, and which spawns without a controller.
	UClass* Guard = StandIn::MakeBlueprint("BP_Guard", ACharacter::StaticClass(), NewObject<UVHSocialGroups>);
	Group->bSpawnAsGroup = true;
	Group->GroupSize = 4;
	Group->VHTypes = {AVirtualHuman::StaticClass(), Guard};
	Game.Play(Frame);
	EXPECT(StandsInRing(Group, 4));

	int32 Guards = 0;
	for (const AActor* Member : Group->GetMembers())
	{
		Guards += Member->GetClass() == Guard;
		EXPECT_NEAR(Member->GetActorLocation().Z, 388.0, 0.1);
	}
	EXPECT(Guards == 2);
	Game.Play(3.0, [&] { EXPECT(StandsInRing(Group, 4)); });

	Group->SetActorLocation(Game.At(900.0, -700.0));
	Game.Play(12.0);
	EXPECT(StandsInRing(Group, 4));
}

RUN(JoinGroupAndLeaveGroupWorkFromBothSides)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	ASocialGroup* Other = Game.Place<ASocialGroup>("Other", 0.0, 2000.0);
	AVirtualHuman* Dan = Game.Human("Dan", 800.0, 0.0);
	AVirtualHuman* Eve = Game.Human("Eve", -1400.0, 0.0);
	std::string Own;
	Dan->SocialGroups->OnJoinedGroup.StandIn.push_back([&](ASocialGroup* Joined) { Note(Own, "+" + NameOf(Joined)); });
	Dan->SocialGroups->OnLeftGroup.StandIn.push_back([&](ASocialGroup* Left) { Note(Own, "-" + NameOf(Left)); });
	Game.Play(8.0);

	FDiary Diary(Group);
	Dan->SocialGroups->JoinGroup(Group);
	Group->JoinGroup(Eve);
	Game.Play(1.0);
	EXPECT_TEXT(Diary.Members, "");
	Game.Play(19.0);
	EXPECT(StandsInRing(Group, 5));

	Other->LeaveGroup(Eve);
	Game.Play(0.1);
	EXPECT_TEXT(Diary.Members, "+Dan +Eve");

	Dan->SocialGroups->LeaveGroup();
	Dan->SocialGroups->MoveTo(Game.At(900.0, 0.0));
	Group->LeaveGroup(Eve);
	Eve->SocialGroups->MoveTo(Game.At(-900.0, 0.0));
	Game.Play(15.0);
	EXPECT_TEXT(Diary.Members, "+Dan +Eve -Dan -Eve");
	EXPECT_TEXT(Own, "+Group -Group");
	EXPECT(StandsInRing(Group, 3) && !Dan->SocialGroups->GetGroup());
	EXPECT_NEAR(Apart(Dan, Game.At(900.0, 0.0)), 0.0, 15.0);
}

RUN(AddMemberActsAtOnceButTakesNobodyFromAnotherGroup)
{
	FGame Game;
	const ASocialGroup* Trio = Game.Trio();
	ASocialGroup* Other = Game.Place<ASocialGroup>("Other", 3000.0, 0.0);
	AVirtualHuman* Dan = Game.Human("Dan", 1000.0, 0.0);
	Other->AddMember(Dan);
	Other->AddMember(Trio->AgentsInGroup[0]);
	Game.Play(0.1);
	EXPECT(Dan->SocialGroups->GetGroup() == Other && Trio->GetMembers().Num() == 3);
	EXPECT_LOGGED("Ann: Add Member was refused: it belongs to another group");
}
