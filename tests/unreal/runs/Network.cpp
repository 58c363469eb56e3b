// The server decides, and clients see the same.
#include "Match.h"

#include "Components/SkeletalMeshComponent.h"
#include "MingleCrowdVolume.h"

RUN(ClientsGetMembersUserStatesLinesAndGaze)
{
	FMatch Match;
	GiveLines(Match.Group, 3, 1.0f);
	APlayerController* Player = Match.Server.Player(0.0, 600.0, -90.0);
	const FDiary Truth(Match.Group);
	const AVirtualHuman* Ann = Cast<AVirtualHuman>(Match.Group->AgentsInGroup[0].Get());
	std::string Sounds;
	FMingleGaze Held;
	int32 HeldSince = 0;
	int32 Comparisons = 0;
	Match.Play(12.0,
		[&]
		{
			const AVirtualHuman* Copy = Match.OnClient(Ann);
			// Gaze is rounded, sent ten times a second and smoothed, so it is compared wherever it has held still.
			const FMingleGaze& Gaze = Ann->Gazing->Gaze;
			if (GazeGap(Gaze, Held) > 0.2 || Gaze.Target != Held.Target || !Gaze.Location.Equals(Held.Location, 0.5))
			{
				Held = Gaze;
				HeldSince = Match.Server.Frames;
			}
			if (Match.Server.Frames - HeldSince > 36)
			{
				++Comparisons;
				EXPECT(
					Copy->Gazing->Gaze.Location.Equals(Gaze.Location, 2.0) && GazeGap(Copy->Gazing->Gaze, Gaze) < 1.0);
				EXPECT(Copy->Gazing->Gaze.Target == Match.OnClient(Gaze.Target.Get()));
			}
			EXPECT(Copy->SocialGroups->Activity == Ann->SocialGroups->Activity &&
				Copy->SocialGroups->bSpeaking == Ann->SocialGroups->bSpeaking);
			if (Sounds.find(Match.Client.Heard()) == std::string::npos)
			{
				Note(Sounds, Match.Client.Heard());
			}
		});
	EXPECT(Comparisons > 10);
	EXPECT_TEXT(Match.Heard->Lines, "0( 0) 1( 1) 2( 2) end");
	EXPECT_TEXT(Sounds,
		Truth.Speakers.at(0) + ":/Game/Line0 " + Truth.Speakers.at(1) + ":/Game/Line1 " + Truth.Speakers.at(2) +
			":/Game/Line2");
	EXPECT_TEXT(Match.Heard->Members, "+Ann +Bob +Cat");
	ASocialGroup* Copy = Match.OnClient(Match.Group);
	EXPECT(StandsInRing(Copy, 3) && Match.OnClient(Ann)->SocialGroups->GetGroup() == Copy);

	Match.Play(4.5,
		[&] {
			Player->GetPawn()->SetActorLocation(
				Player->GetPawn()->GetActorLocation() - FVector(0.0, 400.0 * Frame, 0.0));
		});
	EXPECT_TEXT(Match.Heard->States, "Gazing InGroup");
	EXPECT(Copy->GetUserState(Match.OnClient(Player->GetPlayerState<APlayerState>())) == EMingleUserState::InGroup);
}

RUN(AClientHearsALineBreakOffAndALineRepeat)
{
	FMatch Match;
	GiveLines(Match.Group, 1, 2.0f);
	Match.Group->bLoopDialogue = true;
	Match.PlayToFirstLine();
	const std::string Name = NameOf(Match.Group->GetSpeaker());
	Match.Group->GetSpeaker()->Destroy();
	Match.Play(8.0);
	EXPECT(Match.Heard->Lines.starts_with("0( 0! 0( 0) 0("));
	EXPECT_TEXT(Match.Heard->Members, "+Ann +Bob +Cat -" + Name);
}

RUN(AMemberLeavesAndRegainsRelevancy)
{
	FMatch Match;
	Match.Play(1.0);
	Match.Irrelevant = Match.Group->AgentsInGroup[1];
	Match.Play(2.0);
	Match.Irrelevant = nullptr;
	Match.Play(1.0);
	EXPECT_TEXT(Match.Heard->Members, "+Ann +Bob +Cat -Bob +Bob");
}

RUN(AClientDecidesNothing)
{
	FMatch Match;
	Match.Server.Place<AMingleCrowdVolume>("Crowd", 3000.0, 0.0);
	const AMingleCrowdVolume* Volume = Match.Client.Place<AMingleCrowdVolume>("Crowd", 3000.0, 0.0);
	Match.Client.BeginPlay();
	Match.Play(1.0);
	EXPECT(Volume->GetPeople().IsEmpty());

	AgentOf(Match.OnClient(Match.Group)->GetMembers()[0])->LeaveGroup();
	EXPECT_LOGGED("Ann: Leave Group does nothing on a client. Call it on the server.");
	EXPECT(Match.Client.Mingle()->SaveSnapshot().IsEmpty());
	EXPECT_LOGGED("Save Snapshot does nothing on a client");
	Match.Play(1.0);
	EXPECT(Match.OnClient(Match.Group)->GetMembers().Num() == 3);
}

RUN(AClientSeesAGazeToTheLeftAndDownAsTheServerDoes)
{
	FMatch Match;
	const AVirtualHuman* Dan = Match.Server.Human("Dan", 0.0, 2000.0);
	Dan->Gazing->GazeTo(Match.Server.At(200.0, 1700.0));
	Match.Play(3.0);
	const UVHGazing* Copy = Match.OnClient(Dan)->Gazing;
	EXPECT(Dan->Gazing->Gaze.Head.Yaw < -20.0 && Dan->Gazing->Gaze.Head.Pitch < -5.0);
	EXPECT_NEAR(GazeGap(Copy->Gaze, Dan->Gazing->Gaze), 0.0, 0.6);
	EXPECT_NEAR(VisorOf(Match.OnClient(Dan)).Yaw, VisorOf(Dan).Yaw, 1.2);
	float Ours[3], Theirs[3];
	Dan->Gazing->GetWeights(Ours[0], Ours[1], Ours[2]);
	Copy->GetWeights(Theirs[0], Theirs[1], Theirs[2]);
	EXPECT_NEAR(Theirs[1], Ours[1], 0.02f);

	int32 Blinks = 0;
	float Before = 0.0f;
	Match.Play(15.0, [&] { Blinks += std::exchange(Before, Copy->Gaze.Blink) <= 0.5f && Before > 0.5f; });
	EXPECT(Blinks >= 2);
}

RUN(GazeIsSentSeldomAndClientsMoveSmoothly)
{
	FMatch Match;
	Match.FramesBetweenUpdates = 1;
	Match.Group->bSmallTalk = true;
	for (AActor* Member : Match.Group->AgentsInGroup)
	{
		Cast<ACharacter>(Member)->GetMesh()->StandInScene.Socket = "head";
	}
	const auto Breathe = [&]
	{
		for (AActor* Member : Match.Group->AgentsInGroup)
		{
			Cast<ACharacter>(Member)->GetMesh()->StandInScene.SocketOffset.Z =
				160.0 + std::sin(Match.Server.Frames * 0.05);
		}
	};
	Match.Play(20.0, Breathe);
	EXPECT_NEAR(Match.Client.Level.Updates[TEXT("VHGazing")] / (3 * 20.0), 6.0, 5.0);

	// A pawn without a movement component, which the engine does not smooth.
	Match.FramesBetweenUpdates = 6;
	const auto AddComponents = [](UObject* Actor)
	{
		Cast<AActor>(Actor)->SetRootComponent(NewObject<USceneComponent>(Actor));
		NewObject<UVHSocialGroups>(Actor);
	};
	APawn* Dan = Match.Server.Place<APawn>(
		"Dan", 0.0, 2000.0, 0.0, StandIn::MakeBlueprint("BP_Dan", APawn::StaticClass(), AddComponents));
	StandIn::StreamIn({Dan});
	AgentOf(Dan)->MoveTo(Match.Server.At(800.0, 2000.0));
	Match.Play(2.0);
	for (int32 Step = 0; Step < 30; ++Step)
	{
		const FVector Before = Match.OnClient(Dan)->GetActorLocation();
		Match.Play(Frame);
		EXPECT_NEAR(Apart(Match.OnClient(Dan), Before), 130.0 * Frame, 1.5);
	}
	Match.Play(8.0);
	EXPECT_NEAR(Apart(Match.OnClient(Dan), Dan->GetActorLocation()), 0.0, 0.1);
}
