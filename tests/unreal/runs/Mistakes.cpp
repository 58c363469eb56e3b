// Each mistake is logged once, with what to change, and the game goes on.
#include "Harness.h"

#include "Components/BoxComponent.h"
#include "MingleCrowdVolume.h"
#include "MingleWall.h"

RUN(BadDistancesFallBackAndAreNamed)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	Group->GazeDistance = 50.0f;
	Game.Play(10.0);
	EXPECT_LOGGED("Group: it uses the default settings, because gaze distance must exceed join distance 1, but is 0.5 "
				  "(any lengths here are in metres).");

	Group->GazeDistance = 300.0f;
	Group->ConversationDistance = 30.0f;
	Game.Play(3.0);
	EXPECT_LOGGED("Group: it keeps its last settings: conversation distance must exceed a body's width");
	EXPECT(StandsInRing(Group, 3));
}

RUN(BadMembersAreLeftOutAndNamed)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	AActor* Statue = Game.Place<ACharacter>("Statue", 900.0, 0.0);
	NewObject<UVHGazing>(Statue);
	Group->AgentsInGroup.Add(nullptr);
	Group->AgentsInGroup.Add(Statue);
	Game.Place<ASocialGroup>("Rival", 0.0, 900.0)->AgentsInGroup = {Group->AgentsInGroup[0]};
	Group->JoinGroup(Statue);
	Group->JoinGroup(nullptr);
	AgentOf(Group->AgentsInGroup[0])->JoinGroup(nullptr);
	Game.Play(10.0);
	EXPECT_LOGGED("Group: entry 3 of Agents In Group is empty");
	EXPECT_LOGGED("Group: Statue cannot be a member. Add a VHSocialGroups component to it.");
	EXPECT_LOGGED("Rival: Ann belongs to another group");
	EXPECT_LOGGED("Statue: Join Group needs an agent");
	EXPECT_LOGGED("Statue: VHGazing looks at nothing by itself");
	EXPECT_LOGGED("Group: Join Group was given no VH");
	EXPECT_LOGGED("Ann: Join Group was given no group");
	EXPECT(StandsInRing(Group, 3));
}

RUN(BadSpawnsAreNamed)
{
	FGame Game;
	const auto Spawner = [&](const char* Name, double X, int32 Size, UClass* Type)
	{
		ASocialGroup* Group = Game.Place<ASocialGroup>(Name, X, 0.0);
		Group->bSpawnAsGroup = true;
		Group->GroupSize = Size;
		Group->VHTypes = {Type};
		return Group;
	};
	Spawner("Empty", 0.0, 3, nullptr);
	Spawner("Props", 1000.0, 3, APawn::StaticClass());
	Spawner("Nobody", 2000.0, -1, AVirtualHuman::StaticClass());
	const ASocialGroup* Huge = Spawner("Huge", 5000.0, 40, AVirtualHuman::StaticClass());
	Game.Place<AMingleCrowdVolume>("Blank", 0.0, 4000.0)->VHTypes.Reset();
	Game.Place<AMingleCrowdVolume>("Furniture", 0.0, 6000.0)->VHTypes = {APawn::StaticClass()};
	Game.Place<AMingleCrowdVolume>("Cupboard", 0.0, 8000.0)
		->FindComponentByClass<UBoxComponent>()
		->SetBoxExtent({50.0, 50.0, 50.0});
	Game.Play(0.5);
	EXPECT_LOGGED("Empty: Spawn As Group spawns nobody. Add a class to VH Types.");
	EXPECT_LOGGED("Props: Pawn cannot be spawned as an agent");
	EXPECT_LOGGED("Huge: a group holds 32 members, not 40");
	EXPECT_LOGGED("Blank: it spawns nobody");
	EXPECT_LOGGED("Furniture: Pawn cannot be spawned as an agent");
	EXPECT_LOGGED("Cupboard: there is room for 1 of its 10 people");
	EXPECT(Huge->GetMembers().Num() == 32);
}

RUN(ADialogueGoesOnPastMissingSoundsAndVoices)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveLines(Group, 3, 0.5f);
	Group->NumberOfAgentsInConversation = 3;
	Group->bLoopDialogue = true;
	Group->Dialogues[1].Audiofile = TSoftObjectPtr<USoundBase>(FSoftObjectPath(TEXT("/Game/Deleted")));
	Group->AgentsInGroup[0]->FindComponentByClass<UVHSpeech>()->DestroyComponent();
	Game.Place<ASocialGroup>("Mute", 2000.0, 0.0)->bStartDialogue = true;
	ASocialGroup* Uncast = Game.Place<ASocialGroup>("Uncast", 4000.0, 0.0);
	Uncast->NumberOfAgentsInConversation = 0;
	const FDiary Diary(Group);
	Game.Play(15.0);
	EXPECT(Diary.Lines.starts_with("0( 0) 1( 1) 2( 2) 0( 0) 1( 1) 2( 2)"));
	EXPECT_LOGGED("Group: the sound /Game/Deleted cannot be loaded");
	EXPECT_LOGGED("Group: Ann speaks without a sound. Add a VHSpeech component to it.");
	EXPECT_LOGGED("Mute: Start Dialogue has nothing to play");
	EXPECT_LOGGED("Uncast: it has no dialogue until Dialogues or Number Of Agents In Conversation is changed");
}

RUN(BadBodiesOrdersAndWallsSpareTheRest)
{
	FGame Game(NM_ListenServer);
	ASocialGroup* Group = Game.Trio();
	UVHSocialGroups* Ann = AgentOf(Group->AgentsInGroup[0]);
	Ann->Traits.Speed = -5.0f;
	Ann->MoveTo({NAN, 0.0, 0.0});
	Ann->Teleport({1e12, 0.0, 0.0}, 0.0f);
	Group->MoveTo({NAN, 0.0, 0.0});
	Game.Mingle()->SetUserSpeaking(nullptr, true);
	Game.Place<AMingleWall>("Post", 900.0, 0.0)->Points = {FVector::ZeroVector};
	Game.BareAgent("Local", 0.0, 900.0);
	AVirtualHuman* Puppet = Game.Human("Puppet", 0.0, -900.0);
	Puppet->Controller = nullptr;
	Puppet->AIControllerClass = nullptr;
	Game.Play(1.0);
	Puppet->SetActorLocation({0.0, 0.0, -2e7});
	Game.Play(9.0);
	EXPECT_LOGGED("Ann: it has the default Traits: speed must");
	EXPECT_LOGGED("Ann: Move To was refused");
	EXPECT_LOGGED("Ann: Teleport was refused");
	EXPECT_LOGGED("Group: Move To was refused");
	EXPECT_LOGGED("Set User Speaking needs a player");
	EXPECT_LOGGED("Post: it blocks nothing");
	EXPECT_LOGGED("Local: clients will not see it move");
	EXPECT_LOGGED("Puppet: it cannot walk without a controller");
	EXPECT_LOGGED("Puppet: it is no longer an agent");
	EXPECT(StandsInRing(Group, 3));
}

RUN(BadProjectSettingsStopMingleAndNotTheGame)
{
	GetMutableDefault<UMingleSettings>()->TickRate = 1000;
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	Group->StartDialogue();
	Game.Play(1.0);
	EXPECT_LOGGED("Project Settings > Plugins > Mingle: tick rate must");
	EXPECT(Group->GetMembers().IsEmpty());
}
