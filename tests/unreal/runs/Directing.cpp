// Following, fleeing, stimuli, rank, handing a body over, and directed dialogue.
#include "Match.h"
#include "Tavern.h"

#include "MingleStimulusComponent.h"
#include "VHBodyLanguage.h"

RUN(AgentsFollowApproachAndFlee)
{
	FGame Game;
	AVirtualHuman *Ann = Game.Human("Ann", 0.0, 0.0), *Bob = Game.Human("Bob", -200.0, 0.0);
	AVirtualHuman* Dog = Game.Human("Dog", 0.0, 900.0);
	std::string Heard;
	Listen(Bob, Heard);
	Ann->SocialGroups->Approach(Game.At(600.0, 0.0), 0.0f, true, 90.0f);
	Bob->SocialGroups->Follow(Ann, 120.0f);
	Dog->SocialGroups->StartingGoal = GoalOf(EMingleGoalKind::FollowPlayer);
	Game.Play(1.0);
	StandIn::AddPlayer(Game.World,
		Game.World->SpawnActor<ACharacter>(
			ACharacter::StaticClass(), {-600.0, 900.0, 88.0}, FRotator::ZeroRotator, {}));
	Game.Play(10.0);
	EXPECT(Apart(Ann, Game.At(600.0, 0.0)) < 15.0 && AngleOff(Ann, Game.At(600.0, 900.0)) < 10.0);
	EXPECT(Apart(Bob, Ann->GetActorLocation()) < 200.0 && Apart(Dog, Game.At(-600.0, 900.0)) < 200.0);
	EXPECT(Bob->SocialGroups->Status == EMingleAgentStatus::WaitingForLeader);

	Ann->Destroy();
	Game.Play(0.1);
	EXPECT_TEXT(Heard, "lost");
	Bob->SocialGroups->FleeFrom(Game.At(600.0, 0.0), 800.0f);
	Game.Play(6.0);
	EXPECT(Apart(Bob, Game.At(600.0, 0.0)) > 780.0);
}

RUN(AGroupTurnsToAShoutAndFleesAFireAndReturns)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	Game.Play(7.0);
	Game.Mingle()->RaiseStimulus({0.0, 600.0, 170.0}, EMingleResponse::Face, 1000.0f, 4.0f);
	Game.Play(4.0);
	for (const AActor* Member : Group->GetMembers())
	{
		EXPECT(AngleOff(Member, Game.At(0.0, 600.0)) < 20.0 && AgentOf(Member)->Status == EMingleAgentStatus::Reacting);
	}

	UMingleStimulusComponent* Fire = NewObject<UMingleStimulusComponent>(Group);
	Fire->SetupAttachment(Group->GetRootComponent());
	Fire->Response = EMingleResponse::Flee;
	Fire->Radius = 500.0f;
	Fire->RegisterComponent();
	Game.Play(10.0);
	EXPECT(!Group->GetMembers().ContainsByPredicate(
		[&](const AActor* Member) { return Apart(Member, Game.Origin) < 480.0; }));
	Fire->Radius = -1.0f;
	Game.Play(14.0);
	EXPECT_LOGGED("Group: its stimulus is deactivated: radius");
	EXPECT(StandsInRing(Group, 3));
}

RUN(AGuardIsBumpedAndStaysPutAndTraitsOfZeroAreKept)
{
	FGame Game;
	UVHSocialGroups* Guard = Game.BareAgent("Guard", 0.0, 0.0);
	FMingleTraits& Traits = Guard->Traits;
	Traits.bImmovable = true;
	Traits.Priority = 3;
	Traits.Openness = Traits.Conscientiousness = Traits.Agreeableness = Traits.Neuroticism = 0.0f;
	APlayerController* Player = Game.Player(-200.0, 10.0, 0.0);
	std::vector<APlayerController*> Bumps;
	Guard->OnBumped.StandIn.push_back([&](APlayerController* By) { Bumps.push_back(By); });
	APawn* Pawn = Player->GetPawn();
	Game.Play(1.5, [&] { Pawn->SetActorLocation(Pawn->GetActorLocation() + FVector(2.0, 0.0, 0.0)); });
	EXPECT(Bumps == std::vector{Player} && Apart(Guard->GetOwner(), Game.Origin) < 0.1);

	const TArray<uint8> Snapshot = Game.Mingle()->SaveSnapshot();
	Traits = FMingleTraits();
	Game.Mingle()->LoadSnapshot(Snapshot);
	Game.Play(Frame);
	EXPECT(Traits.bImmovable && Traits.Priority == 3);
	EXPECT(Traits.Openness + Traits.Conscientiousness + Traits.Agreeableness + Traits.Neuroticism < 1e-6f);
}

RUN(TheGameTakesABodyOverAndGivesItBack)
{
	FGame Game;
	UVHSocialGroups* Ann = Game.BareAgent("Ann", 0.0, 0.0);
	Ann->MoveTo(Game.At(600.0, 0.0));
	Game.Play(1.0);
	Ann->bMovedByGame = true;
	const FVector Held = Ann->GetOwner()->GetActorLocation();
	Game.Play(1.0);
	EXPECT(Apart(Ann->GetOwner(), Held) == 0.0 && Ann->WantedVelocity.X > 10.0);
	Ann->bMovedByGame = false;
	Game.Play(7.0);
	EXPECT(Apart(Ann->GetOwner(), Game.At(600.0, 0.0)) < 10.0);
}

RUN(AnAgentStopsAskingTheEngineForRoutesOnceThereIsGround)
{
	GetMutableDefault<UMingleSettings>()->bNavMeshIsGround = false;
	FGame Game;
	Game.Level.bHasNavMesh = true;
	UVHSocialGroups* Ann = Game.BareAgent("Ann", 0.0, 0.0);
	Ann->MoveTo(Game.At(400.0, 0.0));
	Game.Play(0.5);
	Game.Mingle()->AddGround(FloorBetween(-500.0, 500.0));
	Ann->MoveTo(Game.At(-400.0, 0.0));
	Game.Play(0.5);
	EXPECT(Game.Level.PathsFound == 1 && Ann->Status == EMingleAgentStatus::Underway);
}

RUN(AWriterNamesSpeakersPausesAndBranchesAndAClientHearsIt)
{
	FMatch Match;
	ASocialGroup* Group = Match.Group;
	GiveLines(Group, 3, 2.0f);
	for (FMingleDialogueLine& Line : Group->Dialogues)
	{
		Line.Speaker = Group->AgentsInGroup[2];
		Line.Addressee = Group->AgentsInGroup[0];
		Line.Pause = 0.5f;
	}
	Match.PlayToFirstLine();
	FDiary& Heard = *Match.Heard;
	Match.OnClient(Group)->OnDialoguePaused.StandIn.push_back([&] { Note(Heard.Lines, "paused"); });
	Match.OnClient(Group)->OnDialogueResumed.StandIn.push_back([&] { Note(Heard.Lines, "resumed"); });
	const UVHBodyLanguage* Ann = Group->AgentsInGroup[0]->FindComponentByClass<UVHBodyLanguage>();
	EXPECT(Ann->Expression.ConversationRole == EMingleConversationRole::Addressee);

	Group->PauseDialogue();
	Match.Play(3.0);
	EXPECT(Match.Client.Heard().empty() && Match.OnClient(Group)->GetDialogueStatus() == EMingleDialogueStatus::Paused);
	const TArray<FMingleDialogueLine> Written = Group->Dialogues;
	Match.Server.Mingle()->LoadSnapshot(Match.Server.Mingle()->SaveSnapshot());
	Group->ResumeDialogue();
	Match.Play(1.5);
	EXPECT(Group->Dialogues == Written);
	Group->StartDialogueAt(3);
	EXPECT_LOGGED("Group: Start Dialogue At was refused: Dialogues has no entry 3.");
	Group->StartDialogueAt(2);
	Match.Play(5.0);
	EXPECT_TEXT(Heard.Lines, "0( 0! paused resumed 0( 0! 2( 2) end");
	EXPECT(Heard.Speakers == std::vector<std::string>(3, "Cat"));
}

RUN(ADialogueAddressesAPlayerAndWaitsForThem)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	APlayerController* Player = Game.Player(0.0, 150.0, -90.0);
	GiveLines(Group, 1, 60.0f);
	Group->Dialogues[0].bAddressesPlayer = true;
	Group->bPausesWhileUserSpeaks = Group->bPausesWhenUserLeaves = true;
	Group->RejoinSeconds = 1.0f;
	const auto Becomes = [&](EMingleDialogueStatus Status)
	{ return Game.PlayUntil(10.0, [&] { return Group->GetDialogueStatus() == Status; }); };
	EXPECT(Becomes(EMingleDialogueStatus::Playing));
	int32 Looks = 0;
	Game.Play(10.0,
		[&] { Looks += Group->GetSpeaker()->FindComponentByClass<UVHGazing>()->Gaze.Target == Player->GetPawn(); });
	EXPECT(Looks > 240);

	Game.Mingle()->SetUserSpeaking(Player, true);
	EXPECT(Becomes(EMingleDialogueStatus::Paused));
	Game.Mingle()->SetUserSpeaking(Player, false);
	EXPECT(Becomes(EMingleDialogueStatus::Playing));
	Player->GetPawn()->SetActorLocationAndRotation({0.0, 290.0, 88.0}, {0.0, 90.0, 0.0});
	EXPECT(Becomes(EMingleDialogueStatus::Paused));
	Player->GetPawn()->SetActorLocationAndRotation({0.0, 150.0, 88.0}, {0.0, -90.0, 0.0});
	EXPECT(Becomes(EMingleDialogueStatus::Playing));
}

RUN(TheGameMarksASpeakerAndSetsTheSharesOfGaze)
{
	for (const float Share : {0.0f, 1.0f})
	{
		FGame Game;
		ASocialGroup* Group = Game.Trio();
		Group->bAnnouncesTurns = true;
		Group->GazeAtSpeaker = Group->GazeAtListeners = Group->GazeAtUser = Share;
		std::string Turns;
		Group->OnTurnStarted.StandIn.push_back([&](AActor* Member) { Note(Turns, "+" + NameOf(Member)); });
		Group->OnTurnEnded.StandIn.push_back([&](AActor* Member) { Note(Turns, "-" + NameOf(Member)); });
		AActor *Ann = Group->AgentsInGroup[0], *Bob = Group->AgentsInGroup[1];
		Game.Play(5.0);
		AgentOf(Ann)->SetAgentSpeaking(true);
		int32 Looks = 0;
		Game.Play(20.0, [&] { Looks += Bob->FindComponentByClass<UVHGazing>()->Gaze.Target == Ann; });
		EXPECT_NEAR(Looks / 1200.0, Share, 0.25);
		AgentOf(Bob)->SetAgentSpeaking(true);
		Game.Play(0.5);
		AgentOf(Bob)->SetAgentSpeaking(false);
		Game.Play(0.5);
		EXPECT_TEXT(Turns, "+Ann -Ann +Bob -Bob");
	}
}
