// The server decides, and clients see the same.
#include "Harness.h"

#include "MingleCrowdVolume.h"

namespace
{
struct FMatch
{
	/** An update goes out every fourth frame. */
	void Play(double Seconds, const std::function<void()>& AfterEachUpdate = nullptr)
	{
		Server.Play(Seconds,
			[&]
			{
				const bool bUpdate = Server.Frames % 4 == 0;
				if (bUpdate)
				{
					StandIn::Replicate(
						Server.World, Client.World, [this](AActor* Actor) { return Actor != Irrelevant; });
				}
				if (!Heard && OnClient(Group))
				{
					Heard = std::make_unique<FDiary>(OnClient(Group));
				}
				StandIn::Tick(Client.World, Frame);
				if (bUpdate && AfterEachUpdate)
				{
					AfterEachUpdate();
				}
			});
	}

	void PlayToFirstLine()
	{
		for (int32 Step = 0; Step < 150 && Client.Heard().empty(); ++Step)
		{
			Play(0.1);
		}
		EXPECT(!Client.Heard().empty());
	}

	template <typename T>
	T* OnClient(const T* Actor) const
	{
		return Cast<T>(StandIn::ProxyOf(Client.World, Actor));
	}

	std::unique_ptr<FDiary> Heard;
	FGame Server{NM_DedicatedServer};
	FGame Client{NM_Client};
	ASocialGroup* Group = Server.Trio();
	const AActor* Irrelevant = nullptr;
};
}

RUN(ClientsGetMembersUserStatesLinesAndGaze)
{
	FMatch Match;
	GiveLines(Match.Group, 3, 1.0f);
	APlayerController* Player = Match.Server.Player(0.0, 600.0, -90.0);
	const FDiary Truth(Match.Group);
	const AVirtualHuman* Ann = Cast<AVirtualHuman>(Match.Group->AgentsInGroup[0].Get());
	std::string Sounds;
	Match.Play(12.0,
		[&]
		{
			const AVirtualHuman* Copy = Match.OnClient(Ann);
			const FMingleGaze& Gaze = Ann->Gazing->Gaze;
			EXPECT(Copy->Gazing->Gaze.Location == Gaze.Location && Copy->Gazing->Gaze.Head.Yaw == Gaze.Head.Yaw);
			EXPECT(Copy->Gazing->Gaze.Target == Match.OnClient(Gaze.Target.Get()));
			EXPECT(Copy->SocialGroups->Activity == Ann->SocialGroups->Activity &&
				Copy->SocialGroups->bSpeaking == Ann->SocialGroups->bSpeaking);
			if (Sounds.find(Match.Client.Heard()) == std::string::npos)
			{
				Note(Sounds, Match.Client.Heard());
			}
		});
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
