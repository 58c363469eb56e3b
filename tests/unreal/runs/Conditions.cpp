// What real games do: begin play in any order, destroy and stream actors, pause, and run several worlds.
#include "Harness.h"

#include "Components/SkeletalMeshComponent.h"

namespace
{
/** A trio, some way into the first of three lines. */
struct FMidLine : FGame
{
	explicit FMidLine(float LineSeconds = 2.0f, ENetMode NetMode = NM_Standalone)
		: FGame(NetMode)
		, Group(Trio())
		, Diary(Group)
	{
		GiveLines(Group, 3, LineSeconds);
		EXPECT(PlayUntil(15.0, [this] { return Group->GetSpeaker(); }));
		Play(0.5);
		Diary.Members.clear();
	}

	/** Real seconds until the first line is over. */
	double SecondsToFinish()
	{
		const int32 Start = Frames;
		PlayUntil(10.0, [this] { return Diary.Lines != "0("; });
		return static_cast<double>(Frames - Start) * Frame;
	}

	ASocialGroup* Group;
	FDiary Diary;
};
}

RUN(EveryBeginPlayOrderGivesTheSameGame)
{
	std::vector<TArray<uint8>> Outcomes;
	std::vector<int32> Order = {0, 1, 2, 3};
	do
	{
		FGame Game;
		ASocialGroup* Group = Game.Place<ASocialGroup>("Group", 0.0, 0.0);
		Group->AgentsInGroup = {Game.Human("Ann", 100.0, 0.0), Game.Human("Bob", -100.0, 0.0)};
		AVirtualHuman* Guest = Game.Human("Guest", 0.0, 200.0);
		Guest->StandInActor.BeginPlayEvent = [=] { Guest->SocialGroups->JoinGroup(Group); };
		AActor* Actors[] = {Group, Group->AgentsInGroup[0], Group->AgentsInGroup[1], Guest};
		for (const int32 Index : Order)
		{
			Actors[Index]->StandInBeginPlay();
		}
		Game.Play(2.0);
		EXPECT(Group->GetMembers().Num() == 3);
		Outcomes.push_back(Game.Mingle()->SaveSnapshot());
		EXPECT(Outcomes.back() == Outcomes.front());
	} while (std::next_permutation(Order.begin(), Order.end()));
}

RUN(MembersMayBeginPlayFramesAfterTheirGroup)
{
	FGame Game;
	Game.BeginPlay();
	ASocialGroup* Group = Game.Trio();
	StandIn::StreamIn({Group});
	Game.Play(0.2);
	StandIn::StreamIn({Group->AgentsInGroup[0], Group->AgentsInGroup[1], Group->AgentsInGroup[2]});
	Game.Play(10.0);
	EXPECT(StandsInRing(Group, 3));
}

RUN(ASpeakerIsDestroyedOrStreamedOutMidLine)
{
	for (const bool bDestroyed : {true, false})
	{
		FMidLine Game;
		AActor* Speaker = Game.Group->GetSpeaker();
		const std::string Name = NameOf(Speaker);
		EXPECT_TEXT(Game.Heard(), Name + ":/Game/Line0");
		std::vector<bool> Endings;
		Speaker->FindComponentByClass<UVHSpeech>()->OnSpeechEnded.StandIn.push_back(
			[&](bool bInterrupted) { Endings.push_back(bInterrupted); });

		bDestroyed ? void(Speaker->Destroy()) : StandIn::StreamOut(Speaker);
		EXPECT(Game.Heard().empty() && Endings == std::vector{true});
		StandIn::CollectGarbage();
		Game.Play(10.0);
		EXPECT_TEXT(Game.Diary.Lines, "0( 0! 1( 1) 2( 2) end");
		EXPECT_TEXT(Game.Diary.Members, "-" + Name);
		EXPECT(StandsInRing(Game.Group, 2));
	}
}

RUN(AGroupIsDestroyedMidLineWhileSomebodyWalksToIt)
{
	FMidLine Game;
	const AActor* Ann = Game.Group->AgentsInGroup[0];
	AVirtualHuman* Guest = Game.Human("Guest", 2000.0, 0.0);
	StandIn::StreamIn({Guest});
	std::vector<EMingleJoinFailure> Failures;
	Guest->SocialGroups->OnJoinFailed.StandIn.push_back(
		[&](ASocialGroup*, EMingleJoinFailure Reason) { Failures.push_back(Reason); });
	Guest->SocialGroups->JoinGroup(Game.Group);
	Game.Play(0.5);

	Game.Group->Destroy();
	Game.Play(3.0);
	EXPECT_TEXT(Game.Diary.Lines, "0( 0!");
	EXPECT_TEXT(Game.Diary.Members, "-Ann -Bob -Cat");
	EXPECT(Game.Heard().empty() && !AgentOf(Ann)->GetGroup() && AgentOf(Ann)->Status == EMingleAgentStatus::Idle);
	EXPECT(Failures == std::vector{EMingleJoinFailure::GroupRemoved} && Guest->SocialGroups->GroundSpeed == 0.0f);
}

RUN(ALevelIsStreamedOutAndInAgain)
{
	FMidLine Game;
	ASocialGroup* Spawner = Game.Place<ASocialGroup>("Spawner", 2000.0, 0.0);
	Spawner->bSpawnAsGroup = true;
	Spawner->VHTypes = {AVirtualHuman::StaticClass()};
	StandIn::StreamIn({Spawner});
	Game.Play(0.1);
	const TWeakObjectPtr<AActor> Spawned = Spawner->GetMembers()[0];

	const TArray<AActor*> Members = Game.Group->GetMembers();
	const std::vector<AActor*> Level = {Game.Group, Members[0], Members[1], Members[2], Spawner};
	std::for_each(Level.begin(), Level.end(), StandIn::StreamOut);
	Game.Play(1.0);
	EXPECT(!Spawned.IsValid() && !StandIn::FindAsset(TEXT("/Game/Line0")));

	StandIn::StreamIn(Level);
	Game.Play(15.0);
	EXPECT(StandsInRing(Game.Group, 3) && StandsInRing(Spawner, 3));
	EXPECT_TEXT(Game.Diary.Lines, "0( 0! 0( 0) 1( 1) 2( 2) end");
}

RUN(HandlersMayDestroySpawnAndSave)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	GiveLines(Group, 3, 1.0f);
	FDiary Diary(Group);
	Group->OnLineStarted.StandIn.push_back(
		[&](AActor* Speaker, int32 Line)
		{
			EXPECT(!Game.Mingle()->SaveSnapshot().IsEmpty());
			(Line == 0 ? Speaker : Group)->Destroy();
		});
	Group->OnMemberLeft.StandIn.push_back(
		[&](AActor*)
		{
			Group->JoinGroup(Game.World->SpawnActor<AVirtualHuman>(
				AVirtualHuman::StaticClass(), Game.At(900.0, 0.0), FRotator::ZeroRotator, {}));
		});
	Game.Play(15.0, [&] { EXPECT_TEXT(Game.Heard(), ""); });
	EXPECT_TEXT(Diary.Lines, "0( 0! 1( 1!");
}

RUN(APauseStopsWalkersAndLines)
{
	FMidLine Game;
	UVHSocialGroups* Walker = Game.BareAgent("Walker", 0.0, 900.0);
	StandIn::StreamIn({Walker->GetOwner()});
	Walker->MoveTo(Game.At(900.0, 900.0));
	Game.Level.bPaused = true;
	Game.Play(30.0);
	EXPECT(Walker->GetOwner()->GetActorLocation() == Game.At(0.0, 900.0));

	Game.Level.bPaused = false;
	const double Seconds = Game.SecondsToFinish();
	EXPECT_NEAR(Seconds, 1.5, 0.1);
	EXPECT_NEAR(Walker->GetOwner()->GetActorLocation().X, 150.0, 50.0);
}

RUN(DilationChangesTheWalkButNotTheLengthOfASound)
{
	for (const float Dilation : {0.25f, 3.0f})
	{
		FMidLine Game;
		Game.Level.TimeDilation = Dilation;
		const double Seconds = Game.SecondsToFinish();
		EXPECT_NEAR(Seconds, 1.5, 0.15);

		const AActor* Walker = Game.Group->AgentsInGroup[0];
		AgentOf(Walker)->MoveTo(Game.At(9000.0, 0.0));
		Game.Play(4.0 / Dilation);
		const FVector Before = Walker->GetActorLocation();
		Game.Play(1.0);
		EXPECT_NEAR(Apart(Walker, Before), 130.0 * Dilation, 5.0 * Dilation);
	}
}

RUN(SeveralWorldsShareNothing)
{
	auto First = std::make_unique<FMidLine>();
	FMidLine Second;
	First->Group->GetSpeaker()->Destroy();
	First->Play(1.0);
	EXPECT(Second.Group->GetMembers().Num() == 3);
	First.reset();
	Second.Play(10.0);
	EXPECT_TEXT(Second.Diary.Lines, "0( 0) 1( 1) 2( 2) end");

	EXPECT(!StandIn::OpenWorld(NM_Standalone, EWorldType::Editor)->GetSubsystem<UMingleSubsystem>());
}

RUN(ADedicatedServerTimesLinesThatItCannotHear)
{
	FMidLine Game(2.0f, NM_DedicatedServer);
	EXPECT_TEXT(Game.Heard(), "");
	const double Seconds = Game.SecondsToFinish();
	EXPECT_NEAR(Seconds, 1.5, 0.1);
}

RUN(SoundsLoadOnceAndALineWaitsForItsSound)
{
	StandIn::Process().FramesToLoad = 15 * 60;
	FMidLine Game;
	for (AActor* Member : Game.Group->GetMembers())
	{
		Cast<ACharacter>(Member)->GetMesh()->StandInScene.Socket = "head";
	}
	EXPECT(Game.Heard().empty() && Game.PlayUntil(15.0, [&] { return !Game.Heard().empty(); }));
	EXPECT(Game.Level.Voices.back()->StandInAudio.Socket == FName("head"));
	const double Seconds = Game.SecondsToFinish();
	EXPECT_NEAR(Seconds, 2.0, 0.1);

	AActor* Ann = Game.Group->AgentsInGroup[0];
	Game.Group->LeaveGroup(Ann);
	Game.Group->JoinGroup(Ann);
	Game.Play(3.0);
	EXPECT(StandIn::Process().LoadRequests == 1);
}

RUN(ASoundOfMoreThanAMinuteIsHeardToItsEnd)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	const FDiary Diary(Group);
	GiveLines(Group, 2, 90.0f);
	Game.Play(88.0);
	EXPECT_TEXT(Diary.Lines, "0(");
	Game.Play(12.0);
	EXPECT_TEXT(Diary.Lines, "0( 0) 1(");
	EXPECT(Game.Mingle()->LoadSnapshot(Game.Mingle()->SaveSnapshot()) && Group->Dialogues[1].Seconds == 0.0f);
}

RUN(ADialogueIsStoppedReplacedAndVoicedElsewhere)
{
	FMidLine Game;
	ASocialGroup* Group = Game.Group;
	Group->StopDialogue();
	Game.Play(5.0);
	EXPECT(Game.Heard().empty() && Group->GetDialogueStatus() == EMingleDialogueStatus::Stopped);

	// A sound that does not know its length, and then a line with no sound at all.
	GiveLines(Group, 2, 1.0f);
	StandIn::AddSound(TEXT("/Game/Line0"), 1.0f, true);
	Group->Dialogues[1].Audiofile = {};
	Group->bStartDialogue = false;
	Group->bLoopDialogue = true;
	Group->StartDialogue();
	Game.Play(1.0);
	EXPECT_TEXT(Game.Diary.Lines, "0( 0! 0(");
	Game.Play(9.0);
	Group->FinishLine();
	Game.Play(0.8);
	EXPECT_TEXT(Game.Diary.Lines, "0( 0! 0( 0) 1( 1) 0(");

	Group->SetupDialogue();
	Game.Play(3.0);
	EXPECT_TEXT(Game.Diary.Lines, "0( 0! 0( 0) 1( 1) 0( 0!");
}
