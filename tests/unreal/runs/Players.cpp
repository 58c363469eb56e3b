// Players as users, and gaze.
#include "Harness.h"

#include "Components/SkeletalMeshComponent.h"

namespace
{
/** Walks a body along the Y axis, to a trio and away again, and says where each state began. */
std::map<EMingleUserState, double> Visit(
	FGame& Game, ASocialGroup* Group, const std::function<void(FVector, double)>& Put)
{
	std::map<EMingleUserState, double> Began;
	double Y = 600.0;
	Put(Game.At(0.0, Y), -90.0);
	Game.Play(8.0);
	Group->OnUserStateChanged.StandIn.push_back(
		[&](APlayerState* Player, EMingleUserState State)
		{
			Began[State] = Y;
			EXPECT(Player && Group->GetUserState(Player) == State);
		});
	Game.Play(4.5, [&] { Put(Game.At(0.0, Y -= 100.0 * Frame), -90.0); });
	Game.Play(4.5, [&] { Put(Game.At(0.0, Y += 100.0 * Frame), 90.0); });
	Group->OnUserStateChanged.StandIn.clear();
	return Began;
}

void ExpectThresholds(std::map<EMingleUserState, double> Began)
{
	const double Ring = 140.0 / std::sqrt(3.0);
	EXPECT_NEAR(Began[EMingleUserState::Gazing], Ring + 220.0, 6.0);
	EXPECT_NEAR(Began[EMingleUserState::InGroup], Ring + 100.0, 6.0);
	EXPECT_NEAR(Began[EMingleUserState::Leaving], Ring + 200.0, 6.0);
	EXPECT_NEAR(Began[EMingleUserState::Idle], Ring + 220.0 + Ring / 3.0, 6.0);
}

/** How near a walker comes to a player who stands on its line. */
double RoomGivenTo(EMinglePresence Presence)
{
	FGame Game;
	APlayerController* Player = Game.Player(400.0, 5.0, 180.0);
	AVirtualHuman* Walker = Game.Human("Walker", 0.0, 0.0);
	Walker->SocialGroups->Traits.Extraversion = 0.1f;
	Walker->SocialGroups->MoveTo(Game.At(800.0, 0.0));
	Game.Mingle()->SetUserPresence(Player, Presence);
	double Room = INFINITY;
	Game.Play(9.0, [&] { Room = std::min(Room, Apart(Walker, Game.At(400.0, 5.0))); });
	return Room;
}
}

RUN(ACharacterIsFollowedByItsPawnInCentimetres)
{
	FGame Game;
	APlayerController* Player = Game.Player(0.0, 600.0, -90.0);
	Player->StandInCamera = FTransform(Game.At(0.0, 5000.0));
	const auto Put = [&](FVector Feet, double Yaw) {
		Player->GetPawn()->SetActorLocationAndRotation(Feet + FVector(0.0, 0.0, 88.0), {0.0, Yaw, 0.0});
	};
	ExpectThresholds(Visit(Game, Game.Trio(), Put));
}

RUN(AHeadsetIsFollowedByItsCameraTenKilometresOut)
{
	FGame Game;
	Game.Origin = {1e6, -1e6, 0.0};
	Game.Level.FloorHeight = 5000.0;
	APlayerController* Player = StandIn::AddPlayer(Game.World, Game.Place<APawn>("PlayArea", 0.0, 0.0));
	ASocialGroup* Group = Game.Trio();
	const auto Put = [&](FVector Feet, double Yaw) {
		Player->StandInCamera = FTransform({0.0, Yaw, 0.0}, Feet + FVector(0.0, 0.0, 170.0));
	};
	ExpectThresholds(Visit(Game, Group, Put));
	EXPECT(Game.PlayUntil(8.0, [&] { return StandsInRing(Group, 3); }));
}

RUN(TheProjectCanChooseTheCameraOrIgnorePlayers)
{
	for (const bool bUsers : {true, false})
	{
		GetMutableDefault<UMingleSettings>()->UserPose = EMingleUserPose::Camera;
		GetMutableDefault<UMingleSettings>()->bPlayersAreUsers = bUsers;
		FGame Game;
		Game.Player(0.0, 3000.0, 0.0)->StandInCamera = FTransform(Game.At(0.0, 250.0) + FVector(0.0, 0.0, 160.0));
		FDiary Diary(Game.Trio());
		Game.Play(1.0);
		EXPECT_TEXT(Diary.States, bUsers ? "Gazing" : "");
	}
}

RUN(PresenceDecidesTheRoomThatAPlayerGets)
{
	const double BioCrowds = RoomGivenTo(EMinglePresence::BioCrowds);
	EXPECT(RoomGivenTo(EMinglePresence::Spectator) < 15.0);
	EXPECT(BioCrowds >= 25.0 + 34.0 - 2.0);
	EXPECT(RoomGivenTo(EMinglePresence::NormalLife) > BioCrowds);
}

RUN(SmallTalkYieldsToAPlayerWhoSpeaksAndOutlivesThem)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	Group->bSmallTalk = true;
	APlayerController* Player = Game.Player(0.0, 150.0, -90.0);
	FDiary Diary(Group);
	EXPECT(Game.PlayUntil(20.0, [&] { return Group->GetSpeaker(); }));

	Game.Mingle()->SetUserSpeaking(Player, true);
	Game.Play(2.0);
	int32 Looks = 0;
	Game.Play(6.0,
		[&]
		{
			EXPECT(!Group->GetSpeaker());
			Looks += Group->GetMembers()[0]->FindComponentByClass<UVHGazing>()->Gaze.Target == Player->GetPawn();
		});
	EXPECT(Looks > 60);

	Player->GetPlayerState<APlayerState>()->Destroy();
	Player->GetPawn()->Destroy();
	Player->Destroy();
	EXPECT(Game.PlayUntil(20.0, [&] { return Group->GetSpeaker(); }));
	EXPECT_TEXT(Diary.States, "Gazing InGroup Idle");
}

RUN(GazeAnglesAreUnrealsAndAddUpToTheTarget)
{
	FGame Game;
	const AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0);
	const FMingleGaze& Gaze = Ann->Gazing->Gaze;
	const FVector RightAndUp = Game.At(300.0, 300.0) + FVector(0.0, 0.0, 300.0);
	Ann->Gazing->GazeTo(RightAndUp);
	float MostClosed = 0.0f;
	Game.Play(12.0, [&] { MostClosed = std::max(MostClosed, Gaze.Blink); });

	EXPECT(MostClosed > 0.5f);
	EXPECT(Gaze.Location.Equals(RightAndUp, 1.0));
	EXPECT_NEAR(Ann->GetActorRotation().Yaw + Gaze.Torso.Yaw + Gaze.Head.Yaw + Gaze.Eyes.Yaw, 45.0, 2.0);
	EXPECT_NEAR(Gaze.Head.Pitch + Gaze.Eyes.Pitch, 18.0, 2.0);
	float Torso, Head, Eyes;
	Ann->Gazing->GetWeights(Torso, Head, Eyes);
	EXPECT(Torso >= 0.0f && Head > Torso && Eyes >= 0.0f);
	EXPECT_NEAR(Torso + Head + Eyes, 1.0f, 1e-5f);

	Ann->Gazing->StopGazing();
	EXPECT(Game.PlayUntil(5.0, [&] { return !Gaze.Location.Equals(RightAndUp, 50.0); }));
}

RUN(GazeFollowsHeadSocketsPlayersAndProps)
{
	FGame Game;
	UVHGazing* Gazing = Game.Human("Ann", 0.0, 0.0)->Gazing;
	AVirtualHuman* Child = Game.Human("Child", 300.0, 0.0, 180.0);
	Child->GetMesh()->StandInScene.Socket = "head";
	Child->GetMesh()->StandInScene.SocketOffset = {0.0, 0.0, 110.0};
	APlayerController* Player = Game.Player(300.0, -200.0, 180.0);
	AActor* Ball = Game.Place<ACharacter>("Ball", 300.0, 200.0);

	Gazing->GazeToActor(Child);
	Game.Play(1.0);
	EXPECT(Gazing->Gaze.Target == Child && Gazing->Gaze.Location.Equals({300.0, 0.0, 110.0}, 1.0));

	Gazing->GazeToActor(Player->GetPawn());
	Game.Play(1.0);
	EXPECT(Gazing->Gaze.Target == Player->GetPawn() && Gazing->Gaze.Location.Equals({300.0, -200.0, 152.0}, 1.0));

	Gazing->GazeToActor(Ball);
	Game.Play(2.0, [&] { Ball->SetActorLocation(Ball->GetActorLocation() + FVector(1.0, 0.0, 0.0)); });
	EXPECT(Gazing->Gaze.Target == Ball && Gazing->Gaze.Location.Equals(Ball->GetActorLocation(), 5.0));
	const FVector Last = Ball->GetActorLocation();
	Ball->Destroy();
	EXPECT(
		Game.PlayUntil(5.0, [&] { return Gazing->Gaze.Target != Ball && !Gazing->Gaze.Location.Equals(Last, 10.0); }));
}

RUN(GazeAheadIgnoresCompanyAndWhatWasFollowed)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	Group->bSmallTalk = true;
	UVHGazing* Gazing = Group->AgentsInGroup[0]->FindComponentByClass<UVHGazing>();
	Gazing->GazeToActor(Group);
	Game.Play(8.0);
	Gazing->GazeAhead();
	Game.Play(2.0);
	Game.Play(10.0, [&] { EXPECT(!Gazing->Gaze.Target && std::abs(Gazing->Gaze.Head.Yaw) < 2.0); });
	Gazing->StopGazing();
	EXPECT(Game.PlayUntil(10.0, [&] { return Gazing->Gaze.Target != nullptr; }));
}

RUN(AVirtualHumansFigureTurnsItsHead)
{
	FGame Game;
	const AVirtualHuman* Ann = Game.Human("Ann", 0.0, 0.0, 30.0);
	Ann->Gazing->GazeTo({0.0, 300.0, 330.0});
	Game.Play(3.0);
	const FMingleGaze& Gaze = Ann->Gazing->Gaze;
	EXPECT(Gaze.Torso.Yaw + Gaze.Head.Yaw > 30.0 && Gaze.Head.Pitch > 10.0);
	EXPECT_NEAR(VisorOf(Ann).Yaw, 30.0 + Gaze.Torso.Yaw + Gaze.Head.Yaw, 0.01);
	EXPECT_NEAR(VisorOf(Ann).Pitch, Gaze.Head.Pitch, 0.01);
}
